package dev.ductus.models.tokens;

import java.util.List;

/** How a chat model wants its turns laid out. It is immutable and thread-safe. */
public interface ChatTemplate {
  /** Returns the ids of the turns and of what opens the reply. Only the template gives markers. */
  int[] prompt(List<Message> messages);

  /** Returns the ids that end a reply. The first is the one to train on. */
  List<Integer> ends();
}
