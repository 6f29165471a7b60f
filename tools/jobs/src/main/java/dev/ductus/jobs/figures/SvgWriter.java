package dev.ductus.jobs.figures;

import java.io.StringWriter;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.apache.batik.svggen.SVGIDGenerator;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

/** Draws a figure into a tree of SVG elements, so that no label can become markup. */
final class SvgWriter {
  private SvgWriter() {}

  static String write(Figure figure) {
    try {
      Document document =
          DocumentBuilderFactory.newDefaultNSInstance().newDocumentBuilder().newDocument();
      SVGGeneratorContext context = SVGGeneratorContext.createDefault(document);
      context.setComment(null);
      context.setPrecision(3);
      context.setIDGenerator(
          new SVGIDGenerator() {
            // The figures of one page share its ids.
            @Override
            public String generateID(String prefix) {
              return super.generateID(prefix + Integer.toHexString(figure.title.hashCode()) + "-");
            }
          });
      SVGGraphics2D canvas = new SVGGraphics2D(context, false);
      figure.paint(canvas);
      Element root = canvas.getRoot();
      root.setAttribute("width", String.valueOf(figure.width));
      root.setAttribute("height", String.valueOf(figure.height));
      root.setAttribute("viewBox", "0 0 " + figure.width + " " + figure.height);
      root.setAttribute("font-family", "sans-serif");
      root.setAttribute("role", "img");
      root.setAttribute("aria-label", Lettering.printable(figure.title));
      Transformer serializer = TransformerFactory.newDefaultInstance().newTransformer();
      serializer.setOutputProperty(OutputKeys.OMIT_XML_DECLARATION, "yes");
      StringWriter out = new StringWriter();
      serializer.transform(new DOMSource(root), new StreamResult(out));
      return out + "\n";
    } catch (ParserConfigurationException | TransformerException e) {
      throw new IllegalStateException(e);
    }
  }
}
