package dev.ductus.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.stream.Stream;

/** One tab of the installed Chromium, driven as a person would through the DevTools protocol. */
final class Chromium implements AutoCloseable {
  static final Path BINARY = Path.of("/usr/bin/chromium");

  private static final ObjectMapper JSON = new ObjectMapper();

  private final Process process;
  private final Scanner messages;
  private final List<JsonNode> events = new ArrayList<>();
  private String session;
  private int sent;

  /**
   * Starts the browser, whose files and downloads go into a folder. The protocol runs over
   * descriptors 3 and 4, which only a shell can give a child.
   */
  Chromium(Path folder) throws IOException {
    ProcessBuilder command =
        new ProcessBuilder(
                "sh",
                "-c",
                "exec \"$0\" \"$@\" 3<&0 4>&1 </dev/null >/dev/null",
                BINARY.toString(),
                "--headless",
                "--no-sandbox",
                "--disable-gpu",
                "--disable-quic",
                "--disable-dev-shm-usage",
                "--no-first-run",
                "--password-store=basic",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--no-proxy-server",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--remote-debugging-pipe",
                "--user-data-dir=" + folder.resolve("profile"),
                "about:blank")
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    command.environment().put("TMPDIR", folder.toString());
    process = command.start();
    messages = new Scanner(process.getInputStream(), UTF_8).useDelimiter("\0");
    call(
        "Browser.setDownloadBehavior",
        Map.of("behavior", "allow", "downloadPath", folder.toString()));
  }

  JsonNode call(String method, Map<String, ?> parameters) throws IOException {
    Map<String, Object> message =
        new HashMap<>(Map.of("id", ++sent, "method", method, "params", parameters));
    if (session != null) {
      message.put("sessionId", session);
    }
    process.getOutputStream().write((JSON.writeValueAsString(message) + "\0").getBytes(UTF_8));
    process.getOutputStream().flush();
    while (true) {
      JsonNode reply = JSON.readTree(messages.next());
      if (reply.path("id").asInt() != sent) {
        events.add(reply);
      } else if (reply.has("error") || reply.get("result").has("exceptionDetails")) {
        throw new AssertionError(method + " " + parameters + ": " + reply);
      } else {
        return reply.get("result");
      }
    }
  }

  /** Returns the parameters of each event of a kind so far. */
  Stream<JsonNode> events(String method) throws IOException {
    evaluate("'Events are read along with an answer'");
    return events.stream()
        .filter(event -> event.path("method").asText().equals(method))
        .map(event -> event.get("params"));
  }

  JsonNode evaluate(String script) throws IOException {
    return call(
            "Runtime.evaluate",
            Map.of("expression", script, "returnByValue", true, "awaitPromise", true))
        .at("/result/value");
  }

  void await(String condition) throws IOException, InterruptedException {
    Clients.await(condition, () -> evaluate("Boolean(" + condition + ")").asBoolean());
  }

  /** Opens a new tab, since the last one may be reloading, or may ask before it is left. */
  void open(String address) throws IOException, InterruptedException {
    session = null;
    JsonNode tab = call("Target.createTarget", Map.of("url", "about:blank")).get("targetId");
    session =
        call("Target.attachToTarget", Map.of("targetId", tab, "flatten", true))
            .get("sessionId")
            .asText();
    for (String domain : List.of("Network", "Log", "Runtime")) {
      call(domain + ".enable", Map.of());
    }
    events.clear();
    call("Page.navigate", Map.of("url", address));
    await("location.href == '" + address + "' && document.readyState == 'complete'");
  }

  void resize(int width, int height) throws IOException {
    call(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  /** Returns an element's text as it is drawn. */
  String text(String selector) throws IOException {
    return evaluate(find(selector) + ".innerText").asText();
  }

  void click(String selector) throws IOException {
    Map<String, Object> mouse = pointAt(selector);
    mouse.putAll(Map.of("button", "left", "clickCount", 1));
    for (String type : List.of("mousePressed", "mouseReleased")) {
      mouse.put("type", type);
      call("Input.dispatchMouseEvent", mouse);
    }
  }

  void drop(String selector, List<Path> files) throws IOException {
    Map<String, Object> drag = pointAt(selector);
    List<String> names =
        files.stream().map(file -> file.toAbsolutePath().normalize().toString()).toList();
    drag.put("data", Map.of("items", List.of(), "files", names, "dragOperationsMask", 1));
    for (String type : List.of("dragEnter", "dragOver", "drop")) {
      drag.put("type", type);
      call("Input.dispatchDragEvent", drag);
    }
  }

  /** Types into the field that has the focus, in place of what it holds. */
  void type(String text) throws IOException {
    evaluate("document.activeElement.select()");
    call("Input.insertText", Map.of("text", text));
  }

  /** Presses Tab until an element has the focus. */
  void tabTo(String selector) throws IOException {
    for (int i = 0; !evaluate("document.activeElement == " + find(selector)).asBoolean(); i++) {
      if (i == 60) {
        throw new AssertionError("Tab does not reach " + selector);
      }
      press("Tab", 9, "");
    }
  }

  void enter() throws IOException {
    press("Enter", 13, "\r");
  }

  void press(String key, int code, String text) throws IOException {
    for (String type : List.of("keyDown", "keyUp")) {
      call(
          "Input.dispatchKeyEvent",
          Map.of("type", type, "key", key, "windowsVirtualKeyCode", code, "text", text));
    }
  }

  private Map<String, Object> pointAt(String selector) throws IOException {
    evaluate(find(selector) + ".scrollIntoView({block: 'center'})");
    JsonNode box = evaluate(find(selector) + ".getClientRects()[0].toJSON()");
    return new HashMap<>(
        Map.of(
            "x", box.get("x").asDouble() + box.get("width").asDouble() / 2,
            "y", box.get("y").asDouble() + box.get("height").asDouble() / 2));
  }

  private static String find(String selector) {
    return "document.querySelector('" + selector + "')";
  }

  /** Ends every process, since one that lingered would write to the profile's folder. */
  @Override
  public void close() {
    List<ProcessHandle> all =
        Stream.concat(process.descendants(), Stream.of(process.toHandle())).toList();
    all.forEach(ProcessHandle::destroyForcibly);
    process.onExit().join();
  }
}
