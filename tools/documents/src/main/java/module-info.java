/** Reads the prose of the files that people have, and writes edits back into them. */
module dev.ductus.documents {
  requires transitive dev.ductus;
  requires apache.mime4j.core;
  requires apache.mime4j.dom;
  requires com.ibm.icu;
  requires java.xml;
  requires org.apache.commons.compress;
  requires org.apache.pdfbox;
  requires org.apache.pdfbox.io;
  requires org.commonmark;
  requires org.commonmark.ext.footnotes;
  requires org.commonmark.ext.gfm.strikethrough;
  requires org.commonmark.ext.gfm.tables;
  requires org.jsoup;
  requires static transitive org.jspecify;

  exports dev.ductus.documents;
}
