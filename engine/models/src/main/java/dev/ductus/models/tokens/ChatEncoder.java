package dev.ductus.models.tokens;

import com.google.common.primitives.Ints;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Turns whole chats into sequences, to score or to train on.
 *
 * @param template lays out the turns before the reply
 * @param tokenizer reads the reply
 */
public record ChatEncoder(ChatTemplate template, Tokenizer tokenizer) {
  /** Returns a prompt, a reply and its end, with each position picked that predicts those two. */
  public Sequence encode(List<Message> prompt, String reply) {
    int[] before = template.prompt(prompt);
    int[] written = tokenizer.encode(reply).ids();
    int[] ids = Ints.concat(before, written, new int[] {template.ends().get(0)});
    return Sequence.of(ids).picking(IntStream.range(before.length - 1, ids.length - 1).toArray());
  }
}
