package dev.ductus.neural.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HubEnvironmentTest {
  private final Map<String, String> variables = new HashMap<>();
  private final HubEnvironment environment = new HubEnvironment(variables);

  @Test
  void pathsAreExpandedAndOlderNamesComeSecond() {
    variables.putAll(Map.of("HF_HOME", "~/hf", "DISK", "big", "TRANSFORMERS_OFFLINE", "1"));
    assertThat(environment.cache()).isEqualTo(Path.of(System.getProperty("user.home"), "hf/hub"));
    variables.put("HUGGINGFACE_HUB_CACHE", "$DISK/~/${DISK}/$UNSET");
    assertThat(environment.cache()).isEqualTo(Path.of("big/~/big/$UNSET"));
    variables.put("HF_HUB_CACHE", "new");
    assertThat(environment.cache()).isEqualTo(Path.of("new"));
    assertThat(environment.offline()).isTrue();
    variables.put("HF_HUB_OFFLINE", "0");
    assertThat(environment.offline()).isFalse();
  }

  @Test
  void aTokenInAVariableComesBeforeASavedOne(@TempDir Path home) throws IOException {
    variables.put("HF_HOME", home.toString());
    assertThat(environment.token()).isEmpty();
    Files.writeString(home.resolve("token"), "saved\r\n");
    assertThat(environment.token()).contains("saved");
    variables.put("HF_TOKEN", "made-up");
    assertThat(environment.token()).contains("made-up");
    variables.put("HF_HUB_DISABLE_IMPLICIT_TOKEN", "true");
    assertThat(environment.token()).isEmpty();
  }

  @Test
  void aProxyGoesBySchemeAndSparesTheHostsListed() {
    URI hub = URI.create("https://cdn.hub.example");
    variables.put("HTTP_PROXY", "plain.example:1");
    assertThat(environment.proxy(hub)).isEmpty();
    variables.putAll(Map.of("HTTPS_PROXY", "proxy.example:3128", "NO_PROXY", "ub.example"));
    assertThat(environment.proxy(hub)).contains(URI.create("http://proxy.example:3128"));
    variables.put("NO_PROXY", "localhost, .HUB.example");
    assertThat(environment.proxy(hub)).isEmpty();
    variables.putAll(Map.of("NO_PROXY", "", "https_proxy", "ftp://me:made-up@proxy.example"));
    assertThatThrownBy(() -> environment.proxy(hub))
        .hasMessageContaining("HTTPS_PROXY")
        .hasMessageNotContaining("made-up");
  }
}
