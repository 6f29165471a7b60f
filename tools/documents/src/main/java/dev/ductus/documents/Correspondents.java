package dev.ductus.documents;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.james.mime4j.dom.Message;
import org.apache.james.mime4j.dom.address.AddressList;
import org.apache.james.mime4j.dom.address.Mailbox;

/** Who sent the messages of a mailbox, and whose mailbox it is. One name may have two addresses. */
final class Correspondents {
  private static final Pattern WORD = Pattern.compile("\\p{L}++");

  /** A sender's share of the mailbox. Mail that was sent from it has no {@code Received} header. */
  private record Share(int sentOrReceived, int sentFromHere, int sent) {
    static final Comparator<Share> ORDER =
        Comparator.comparingInt(Share::sentOrReceived)
            .thenComparingInt(Share::sentFromHere)
            .thenComparingInt(Share::sent);

    Share plus(Share other) {
      return new Share(
          sentOrReceived + other.sentOrReceived,
          sentFromHere + other.sentFromHere,
          sent + other.sent);
    }
  }

  private final Map<String, String> names = new HashMap<>();
  private final Map<String, Share> shares = new HashMap<>();
  private final int messages;

  Correspondents(List<Message> all) {
    messages = all.size();
    for (Mailbox from : all.stream().flatMap(Correspondents::from).toList()) {
      Set<String> name = words(Objects.requireNonNullElse(from.getName(), ""));
      if (name.size() > 1) {
        names.putIfAbsent(address(from), name.toString());
      }
    }
    for (Message message : all) {
      int here = message.getHeader().getField("Received") == null ? 1 : 0;
      sender(message).ifPresent(who -> shares.merge(who, new Share(1, here, 1), Share::plus));
    }
    for (Message message : all) {
      recipients(message)
          .map(this::person)
          .filter(who -> !sender(message).equals(Optional.of(who)))
          .distinct()
          .forEach(who -> shares.computeIfPresent(who, (k, s) -> s.plus(new Share(1, 0, 0))));
    }
  }

  int senders() {
    return shares.size();
  }

  Optional<String> sender(Message message) {
    return from(message).findFirst().map(this::person);
  }

  /** Returns the sender who sent or received most of the messages, and has no equal. */
  Optional<String> owner() {
    List<Map.Entry<String, Share>> ranked =
        shares.entrySet().stream()
            .sorted(Map.Entry.comparingByValue(Share.ORDER.reversed()))
            .toList();
    return ranked.size() > 1
            && ranked.get(0).getValue().sentOrReceived() * 2 > messages
            && !ranked.get(0).getValue().equals(ranked.get(1).getValue())
        ? Optional.of(ranked.get(0).getKey())
        : Optional.empty();
  }

  static Stream<Mailbox> from(Message message) {
    return Stream.ofNullable(message.getFrom()).flatMap(List::stream);
  }

  /**
   * Returns the fields that name a message's writer. A list puts itself in all but {@code From}.
   */
  static Stream<Mailbox> writer(Message message) {
    if (Stream.of("List-Id", "List-Post").anyMatch(f -> message.getHeader().getField(f) != null)) {
      return from(message);
    }
    Stream<Mailbox> replyTo =
        Stream.ofNullable(message.getReplyTo()).map(AddressList::flatten).flatMap(List::stream);
    return Stream.of(from(message), Stream.ofNullable(message.getSender()), replyTo)
        .flatMap(field -> field);
  }

  static String spelt(Mailbox who) {
    return who.getName() == null || who.getName().isBlank()
        ? who.getAddress()
        : who.getName() + " <" + who.getAddress() + ">";
  }

  /** Returns the words of the sender's name and login. */
  static Set<String> namesOfSender(Message message) {
    return names(from(message));
  }

  static Set<String> namesOfRecipients(Message message) {
    return names(recipients(message));
  }

  private static Set<String> names(Stream<Mailbox> people) {
    return words(
        people
            .map(who -> Objects.requireNonNullElse(who.getName(), "") + " " + who.getLocalPart())
            .collect(Collectors.joining(" ")));
  }

  private static Stream<Mailbox> recipients(Message message) {
    return Stream.of(message.getTo(), message.getCc())
        .filter(Objects::nonNull)
        .flatMap(list -> list.flatten().stream());
  }

  static Set<String> words(String text) {
    return WORD.matcher(text.toLowerCase(Locale.ROOT))
        .results()
        .map(MatchResult::group)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private String person(Mailbox who) {
    return names.getOrDefault(address(who), address(who));
  }

  private static String address(Mailbox who) {
    return who.getAddress().toLowerCase(Locale.ROOT);
  }
}
