package dev.ductus.formats;

import java.io.StringWriter;
import java.util.List;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes an undirected, weighted network as GEXF 1.2, which Gephi opens. */
public final class GexfNetwork {
  /** A node, with a value for each of the network's attributes. */
  public record Node(String label, List<String> values) {}

  /** A link between two nodes, by their positions. */
  public record Edge(int source, int target, int weight) {}

  private final StringWriter text = new StringWriter();
  private final XMLStreamWriter xml;

  private GexfNetwork() throws XMLStreamException {
    xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
  }

  /** Returns the file. */
  public static String of(List<String> attributes, List<Node> nodes, List<Edge> edges) {
    try {
      return new GexfNetwork().write(attributes, nodes, edges);
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
  }

  private String write(List<String> attributes, List<Node> nodes, List<Edge> edges)
      throws XMLStreamException {
    xml.writeStartDocument("UTF-8", "1.0");
    open("gexf", "version", "1.2");
    xml.writeDefaultNamespace("http://www.gexf.net/1.2draft");
    open("graph", "defaultedgetype", "undirected");
    open("attributes", "class", "node");
    for (String title : attributes) {
      leaf("attribute", "id", title, "title", title, "type", "string");
    }
    xml.writeEndElement();
    open("nodes");
    for (int i = 0; i < nodes.size(); i++) {
      open("node", "id", i, "label", nodes.get(i).label);
      open("attvalues");
      for (int k = 0; k < attributes.size(); k++) {
        leaf("attvalue", "for", attributes.get(k), "value", nodes.get(i).values.get(k));
      }
      xml.writeEndElement();
      xml.writeEndElement();
    }
    xml.writeEndElement();
    open("edges");
    for (int i = 0; i < edges.size(); i++) {
      Edge edge = edges.get(i);
      leaf("edge", "id", i, "source", edge.source, "target", edge.target, "weight", edge.weight);
    }
    xml.writeEndDocument();
    xml.close();
    return text + "\n";
  }

  private void leaf(String name, Object... attributes) throws XMLStreamException {
    open(name, attributes);
    xml.writeEndElement();
  }

  private void open(String name, Object... attributes) throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement(name);
    for (int i = 0; i < attributes.length; i += 2) {
      String allowed = attributes[i + 1].toString().replaceAll("[\\p{Cc}\\p{Cs}\uFFFE\uFFFF]", " ");
      xml.writeAttribute(attributes[i].toString(), allowed);
    }
  }
}
