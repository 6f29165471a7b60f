package dev.ductus.documents;

import static dev.ductus.documents.Samples.read;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MailTest {
  private static final String HEAD = "From: a@example.org\nSubject: Re: bridge\n";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Mine.\n\nOn Mon, 5 Jan 2026 at 10:00, B <b@example.org>\nwrote:\n> Theirs.\n> More.\n",
        "B writes:\n> Theirs.\n\nMine.\n-- \nTheirs, Ltd\n",
        "Mine.\n\n-----Original Message-----\nFrom: B\n\nTheirs.\n",
        "Mine.\n\n________________________________\nFrom: B\nSent: Monday\n\nTheirs.\n",
        "Mine.\n\nKind regards,\nA\nTheirs, Ltd\n\nSent from my phone\n",
        "Mine.\n\n---------- Forwarded message ---------\nTheirs.\n"
      })
  void quotesAndSignaturesAreDroppedAndShown(String body) {
    DocumentFile mail = read("a.eml", HEAD + "\n" + body);
    assertThat(mail.document().text()).isEqualTo("Mine.");
    assertThat(mail.omissions()).anyMatch(omission -> omission.text().contains("Theirs"));
    assertThat(mail.warnings()).singleElement().asString().startsWith("dropped ");
  }

  @Test
  void proseThatOnlyLooksLikeAMarkStays() {
    String body = "As the poet wrote:\nall things pass.\n\nThanks, by the way, for the map.";
    assertThat(read("a.eml", HEAD + "\n" + body).document().text()).isEqualTo(body);
  }

  @Test
  void htmlMailAndAttachments() {
    DocumentFile mail =
        read(
            "a.eml",
            HEAD
                + """
                Content-Type: multipart/mixed; boundary=b

                --b
                Content-Type: text/html; charset=iso-8859-1
                Content-Transfer-Encoding: quoted-printable

                <p>Caf=E9 it=92s.</p><div class=3D"gmail_quote"><blockquote>Theirs</blockquote></div>
                --b
                Content-Type: text/plain
                Content-Disposition: attachment; filename=notes.txt

                Theirs
                --b--
                """);
    assertThat(mail.document().text()).isEqualTo("Café it’s.");
    assertThat(mail.omissions())
        .containsExactly(
            new Omission("quoted reply", "Theirs"), new Omission("attachment", "notes.txt"));
  }

  @Test
  void flowedLinesAreJoined() {
    String message =
        HEAD + "Content-Type: text/plain; format=flowed\n\nOne \ntwo \nthree.\nFour.\n";
    assertThat(read("a.eml", message).document().text()).isEqualTo("One two three.\nFour.");
  }

  @Test
  void aMailboxOfSeveralSendersIsFlagged() {
    String start = "From x Mon Jan  5 10:00:00 2026\n";
    DocumentFile box =
        read(
            "Sent", start + HEAD + "\n>From here.\n\n" + start + "From: b@example.org\n\nThere.\n");
    assertThat(box.document().text()).isEqualTo("From here.\n\nThere.");
    assertThat(box.warnings()).singleElement().asString().contains("2 addresses");
  }
}
