package dev.ductus.server;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Adds each route to the fixed part of the OpenAPI description, so the two cannot disagree. */
final class OpenApi {
  private static final String SCHEMAS = "#/components/schemas/";

  private OpenApi() {}

  static String describe(List<Route> routes) {
    ObjectNode root = Json.read(Answer.resource("openapi.json", Answer.JSON).body());
    String version = OpenApi.class.getPackage().getImplementationVersion();
    root.withObject("/info").put("version", Objects.requireNonNullElse(version, "unpackaged"));
    for (Route route : routes) {
      ObjectNode post = root.withObject("/paths").putObject(route.path()).putObject("post");
      post.put("operationId", route.path().substring("/v1/".length()).replace('/', '-'));
      post.put("summary", route.summary());
      ObjectNode content = post.putObject("requestBody").put("required", true).putObject("content");
      content.putObject(Answer.JSON).set("schema", request(route));
      content.putObject("multipart/form-data").set("schema", request(route));
      responses(route, post.putObject("responses"));
    }
    return root.toString();
  }

  private static ObjectNode request(Route route) {
    ObjectNode schema = Json.object().put("type", "object").put("additionalProperties", false);
    route.required().forEach(field -> schema.withArrayProperty("required").add(field.name()));
    for (Field field : route.fields()) {
      schema
          .withObject("/properties")
          .putObject(field.name())
          .put("$ref", SCHEMAS + field.shape().name().toLowerCase(Locale.ROOT))
          .put("description", field.description());
    }
    return schema;
  }

  private static void responses(Route route, ObjectNode responses) {
    ObjectNode content =
        responses.putObject("200").put("description", "Done.").putObject("content");
    content.putObject(Answer.JSON).putObject("schema").put("$ref", SCHEMAS + route.schema());
    if (route.optional().contains(Field.LINES) || route.manner() == Route.Manner.FOLLOWED) {
      content.putObject(Answer.JSON_LINES);
    }
    if (route.optional().contains(EditingRoutes.DOWNLOAD)) {
      content.putObject(Answer.FILE);
      responses.putObject("422").put("$ref", "#/components/responses/Withheld");
    }
    responses.putObject("429").put("$ref", "#/components/responses/Busy");
    responses.putObject("default").put("$ref", "#/components/responses/Refused");
  }
}
