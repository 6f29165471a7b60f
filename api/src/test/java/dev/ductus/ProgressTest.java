package dev.ductus;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class ProgressTest {
  @Test
  void aThreadsListenerHearsItsOwnWorkAndTheToolkitsHearsAll() {
    List<String> all = new ArrayList<>();
    List<String> own = new ArrayList<>();
    Progress progress =
        Settings.defaults().withProgress((task, done, total) -> all.add(task)).progress();

    Progress.heardBy(
        (task, done, total) -> own.add(task),
        () -> {
          progress.update("mine", 1, 2);
          return CompletableFuture.runAsync(() -> progress.update("another's", 1, 2)).join();
        });
    progress.update("later", 1, 2);

    assertThat(own).containsExactly("mine");
    assertThat(all).containsExactly("mine", "another's", "later");
  }
}
