package dev.ductus.jobs.figures;

import com.google.common.base.Suppliers;
import dev.ductus.UnavailableException;
import java.awt.AWTError;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * A drawing on white that can be saved as SVG or PNG. Its units are CSS pixels. Not thread-safe.
 */
public final class Figure {
  /** What to say where figures cannot be drawn. */
  public static final String NEEDS =
      "Figures need org.knowm.xchart:xchart and org.apache.xmlgraphics:batik-svggen on the class"
          + " path, and a system with fontconfig and a font";

  private static final double UNITS_AN_INCH = 96;
  private static final double DOTS_AN_INCH = 300;
  private static final double MOST_DOTS = 16e6;
  private static final Supplier<Boolean> CAN_DRAW = Suppliers.memoize(Figure::probe);

  final String title;
  final int width;
  final int height;
  private final Consumer<Graphics2D> drawing;

  Figure(String title, int width, int height, Consumer<Graphics2D> drawing) {
    this.title = title;
    this.width = width;
    this.height = height;
    this.drawing = drawing;
  }

  /** Returns whether the host has the plotting libraries, and its system a font. */
  public static boolean canDraw() {
    return CAN_DRAW.get();
  }

  /**
   * Checks, before any work, that figures can be drawn.
   *
   * @throws UnavailableException if not
   */
  public static void require() {
    if (!canDraw()) {
      throw new UnavailableException(NEEDS);
    }
  }

  private static boolean probe() {
    try {
      Class.forName("org.knowm.xchart.XYChart");
      Class.forName("org.apache.batik.svggen.SVGGraphics2D");
      return Lettering.BODY.width("x") > 0;
    } catch (ClassNotFoundException | LinkageError | InternalError | AWTError e) {
      return false;
    }
  }

  /** Returns an {@code svg} element, which serves as a file and inside a page. */
  public String toSvg() {
    return SvgWriter.write(this);
  }

  /** Returns a PNG at 300 dots an inch, or fewer if the figure is very large. */
  public byte[] toPng() {
    double scale = Math.min(DOTS_AN_INCH / UNITS_AN_INCH, Math.sqrt(MOST_DOTS / width / height));
    BufferedImage image =
        new BufferedImage(
            (int) (width * scale), (int) (height * scale), BufferedImage.TYPE_3BYTE_BGR);
    Graphics2D canvas = image.createGraphics();
    canvas.scale(scale, scale);
    canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    canvas.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    canvas.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    paint(canvas);
    canvas.dispose();
    return encode(image, scale * UNITS_AN_INCH);
  }

  void paint(Graphics2D canvas) {
    canvas.setColor(Color.WHITE);
    canvas.fillRect(0, 0, width, height);
    drawing.accept(canvas);
  }

  /** ImageIO's own streams would go through a temporary file. */
  private static byte[] encode(BufferedImage image, double dotsAnInch) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
      IIOMetadataNode density = new IIOMetadataNode("pHYs");
      String dotsAMetre = String.valueOf(Math.round(dotsAnInch / 0.0254));
      density.setAttribute("pixelsPerUnitXAxis", dotsAMetre);
      density.setAttribute("pixelsPerUnitYAxis", dotsAMetre);
      density.setAttribute("unitSpecifier", "meter");
      IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
      root.appendChild(density);
      metadata.mergeTree(root.getNodeName(), root);
      writer.setOutput(out);
      writer.write(new IIOImage(image, null, metadata));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      writer.dispose();
    }
    return bytes.toByteArray();
  }
}
