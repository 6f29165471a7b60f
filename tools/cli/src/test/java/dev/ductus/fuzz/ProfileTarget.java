package dev.ductus.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Profile;
import dev.ductus.stylometry.profiles.ProfileFile;
import java.util.List;
import java.util.Map;

final class ProfileTarget implements Target {
  @Override
  public List<byte[]> seeds() {
    var words = new Profile.Section(1, Map.of(), Map.of("the", 12.0, "of", 7.0));
    var style = new Profile.Section(2, Map.of("model", "ab12"), Map.of("0", -0.25, "1", 3e-9));
    Profile profile = new Profile(Map.of("words", words, "style", style), List.of("A sample."));
    return List.of(ProfileFile.write(profile).getBytes(UTF_8));
  }

  @Override
  public void parse(byte[] bytes) {
    String content = new String(bytes, UTF_8);
    boolean unused = ProfileFile.isProfile(content);
    Profile profile = ProfileFile.read("fuzz", content);
    String written = ProfileFile.write(profile);
    assertThat(ProfileFile.write(ProfileFile.read("again", written))).isEqualTo(written);
    assertThat(profile.plus(profile).sections()).hasSameSizeAs(profile.sections());
  }
}
