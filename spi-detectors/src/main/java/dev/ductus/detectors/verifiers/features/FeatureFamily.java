package dev.ductus.detectors.verifiers.features;

import java.util.Arrays;
import java.util.Locale;
import java.util.StringJoiner;

/** A kind of thing that can be counted in a text. Each feature is an {@code int} key. */
public enum FeatureFamily {
  /** Words, in lower case. */
  WORDS(2000) {
    @Override
    public void scan(TokenizedText tokens, Sink sink) {
      for (int i = 0; i < tokens.size; i++) {
        if (tokens.isWord(i)) {
          sink.accept(tokens.hashes[i], tokens.starts[i], tokens.ends[i]);
        }
      }
    }
  },

  /** Tokens, and pairs of them. Two topic words make no pair: that would record the text. */
  PAIRS(4000) {
    @Override
    public void scan(TokenizedText tokens, Sink sink) {
      for (int i = 0; i < tokens.size; i++) {
        sink.accept(tokens.hashes[i], tokens.starts[i], tokens.ends[i]);
        if (i > 0
            && !(TopicMaskAlphabet.isMasked(tokens.symbols[i - 1])
                && TopicMaskAlphabet.isMasked(tokens.symbols[i]))) {
          int key = TokenizedText.extend(tokens.hashes[i - 1], tokens.hashes[i]);
          sink.accept(key, tokens.starts[i - 1], tokens.ends[i]);
        }
      }
    }
  },

  /** Runs of one to three {@link TopicMaskAlphabet}, packed with the last in the lowest bits. */
  GRAMMAR(5000) {
    @Override
    public void scan(TokenizedText tokens, Sink sink) {
      for (int i = 0; i < tokens.size; i++) {
        int key = 0;
        for (int back = 0; back < 3 && back <= i; back++) {
          key |= tokens.symbols[i - back] << (back * TopicMaskAlphabet.BITS);
          sink.accept(key, tokens.starts[i - back], tokens.ends[i]);
        }
      }
    }

    @Override
    public String name(int key, String example) {
      TokenizedText tokens = new Tokenization(Locale.ENGLISH, true).apply(example);
      StringJoiner name = new StringJoiner(" ", "“", "”");
      for (int i = 0; i < tokens.size; i++) {
        name.add(
            TopicMaskAlphabet.isMasked(tokens.symbols[i])
                ? TopicMaskAlphabet.name(tokens.symbols[i])
                : example.substring(tokens.starts[i], tokens.ends[i]).toLowerCase(Locale.ROOT));
      }
      return name.toString();
    }
  },

  /** Single symbols, function words that start with a capital, and lengths of words. */
  HABITS(400) {
    private static final int CAPITALISED = 1 << TopicMaskAlphabet.BITS;
    private static final int LENGTH = 2 << TopicMaskAlphabet.BITS;
    private static final int LONGEST = 13;

    @Override
    public void scan(TokenizedText tokens, Sink sink) {
      for (int i = 0; i < tokens.size; i++) {
        int start = tokens.starts[i];
        int end = tokens.ends[i];
        sink.accept(tokens.symbols[i], start, end);
        if (Character.isLetter(tokens.text[start])) {
          sink.accept(LENGTH + Math.min(end - start, LONGEST), start, end);
          if (!TopicMaskAlphabet.isMasked(tokens.symbols[i])
              && Character.isUpperCase(tokens.text[start])) {
            sink.accept(CAPITALISED + tokens.symbols[i], start, end);
          }
        }
      }
    }

    @Override
    public String name(int key, String example) {
      if (key >= LENGTH) {
        return (key - LENGTH) + "-letter words" + (key - LENGTH == LONGEST ? " and longer" : "");
      }
      return key >= CAPITALISED ? "“" + example + "” with a capital" : GRAMMAR.name(key, example);
    }
  },

  /** Typing: up to four characters, where a run of letters of one case, or of digits, is one. */
  SHAPE(600) {
    @Override
    public void scan(TokenizedText tokens, Sink sink) {
      char[] shapes = new char[tokens.text.length];
      int[] starts = new int[tokens.text.length + 1];
      int size = 0;
      for (int i = 0; i < tokens.text.length; i++) {
        char shape = shape(tokens.text[i]);
        if (size == 0 || shape != shapes[size - 1] || !Character.isLetterOrDigit(shape)) {
          starts[size] = i;
          shapes[size++] = shape;
        }
      }
      starts[size] = tokens.text.length;
      runs(
          Arrays.copyOf(shapes, size),
          (key, from, to) -> sink.accept(key, starts[from], starts[to]));
    }

    @Override
    public String name(int key, String example) {
      String shape =
          example.replaceAll("\\p{Ll}+", "a").replaceAll("\\p{Lu}+", "A").replaceAll("\\d+", "0");
      return "typing of the shape “" + shape.replace(' ', '␣') + "”";
    }
  },

  /** Runs of one to four characters, as typed. */
  CHARACTERS(10_000) {
    @Override
    public void scan(TokenizedText tokens, Sink sink) {
      runs(tokens.text, sink);
    }

    @Override
    public String name(int key, String example) {
      return "the characters “" + example.replace(' ', '␣') + "”";
    }
  },

  /** Habits of whole clauses and passages. Profiles of the first release lack them. */
  RHYTHM(300) {
    @Override
    public void scan(TokenizedText tokens, Sink sink) {
      new RhythmScanner(tokens, sink).scan();
    }

    @Override
    int reach() {
      return RhythmScanner.MEMORY;
    }
  };

  /** The version of the keys, which profiles and the built-in reference store. */
  public static final int VERSION = 1;

  /** How many of the commonest features are compared, and kept in the built-in reference. */
  public final int vocabulary;

  FeatureFamily(int vocabulary) {
    this.vocabulary = vocabulary;
  }

  /** Hears each occurrence of a feature, with its place in {@link TokenizedText#text}. */
  @FunctionalInterface
  public interface Sink {
    void accept(int key, int start, int end);
  }

  public abstract void scan(TokenizedText tokens, Sink sink);

  /** Returns how far from an edit the features can change, in runs of characters between spaces. */
  int reach() {
    return 4;
  }

  /** Returns whether the features are made of {@link TopicMaskAlphabet}. */
  public boolean countsSymbols() {
    return this == GRAMMAR || this == HABITS;
  }

  /** Names a feature for a person, given the text of one occurrence. */
  public String name(int key, String example) {
    return "“" + example.toLowerCase(Locale.ROOT) + "”";
  }

  private static void runs(char[] text, Sink sink) {
    for (int start = 0; start < text.length; start++) {
      int key = 0;
      for (int end = start; end < Math.min(start + 4, text.length); end++) {
        key = TokenizedText.extend(key, text[end]);
        sink.accept(key, start, end + 1);
      }
    }
  }

  private static char shape(char c) {
    if (Character.isLetter(c)) {
      return Character.isUpperCase(c) ? 'A' : 'a';
    }
    return Character.isDigit(c) ? '0' : c;
  }
}
