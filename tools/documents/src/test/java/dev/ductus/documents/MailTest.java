package dev.ductus.documents;

import static dev.ductus.documents.Samples.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Byline;
import dev.ductus.Byline.Origin;
import dev.ductus.Document;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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
            new Omission("quoted reply", "> Theirs"), new Omission("attachment", "notes.txt"));
  }

  private static Document body(String body) {
    return read(
            "a.eml",
            "From: Sam Sample <ssample@example.org>\nTo: pat@example.org\nSubject: Re: x\n\n"
                + body)
        .document();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "On 4 May 2025 at 09:05:11, Pat Test (pat@example.org) said:",
        "On Sun, May 4, 2025 at 9:05\u202FAM Pat Test <\npat@example.org> wrote:",
        "On 04/05/2025 09:05, Pat Test wrote:",
        "Pat Test <pat@example.org> wrote on 04/05/2025 09:05:11:",
        "Pat Test <pat@example.org> wrote:",
        "On May 4, 2025, Pat Test said:",
        "Quoting Pat Test <pat@example.org>:",
        "2025-05-04 9:05 GMT+01:00 Pat Test <pat@example.org>:",
        "---- On Sun, 04 May 2025 09:05:11 +0100 Pat <pat@example.org> wrote ----",
        "Am 04.05.2025 um 09:05 schrieb Pat Test:",
        "Le 4 mai 2025 à 09:05, Pat Test <pat@example.org> a écrit\u00A0:",
        "El dom, 4 may 2025 a las 9:05, Pat Test (<pat@example.org>) escribió:",
        "Il giorno 4 mag 2025, alle ore 09:05, Pat <pat@example.org> ha scritto:",
        "Op 4 mei 2025 om 09:05 heeft Pat <pat@example.org> het volgende geschreven:",
        "在 2025年5月4日 09:05，Pat <pat@example.org> 写道：",
        "-----Ursprüngliche Nachricht-----",
        "Von: Pat Test\nGesendet: Sonntag, 4. Mai 2025 09:05\nAn: Sam",
        "De : Pat Test\nEnvoyé : dimanche 4 mai 2025 09:05\nObjet : x",
        "*From:* Pat Test <pat@example.org>\n*Date:* Sunday",
        "Date: 4 May\nFrom: Pat Test\nTo: Sam\nSubject: x"
      })
  void anEarlierMessageIsLeftOutWithOrWithoutMarks(String opening) {
    assertThat(body("Mine.\n\n" + opening + "\n\nTheirs.\n").text()).isEqualTo("Mine.");
    assertThat(body(opening + "\n> Theirs.\n\nMine.\n").text()).isEqualTo("Mine.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "From: Northtown\nTo: Southport\nDate: 2 June 2025 09:40",
        "____________________________\nFrom: Northtown\nTo: Southport\nDate: 2 June",
        "From: the depot\nSent: 2 June\nTo: the shop",
        "On 2 June 2025 at 10:15, my manager said:",
        "On 2 June, the auditor wrote:",
        "Send the form by 2 June 2025 to Pat <pat@example.org>:",
        "Sent from the depot on Monday.",
        "Sent from my phone at the gate, the photo shows it.",
        "This email is confidential, so please do not show it to Pat.",
        "This email is confidential, and I am not its intended recipient, so delete it.",
        "Thanks,\nthat was a great help to me.",
        "Write to this man:\n\nPat Test\n020 7946 0000"
      })
  void theWritersOwnLinesStay(String lines) {
    String middle = "First.\n\n" + lines + "\n\nThen we can all go home.";
    assertThat(body(middle).text()).isEqualTo(middle);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Get Outlook for iOS<https://example.com/o>",
        "Sent from Mail<https://example.com/m> for Windows 11",
        "Sent from my iPhone, please excuse typos",
        "Sent from my Samsung Galaxy smartphone.",
        "Sent with Proton Mail secure email.",
        "Typed on my Samplephone",
        "This message and its attachments are confidential. If it is not yours, delete it.",
        "Von meinem iPad gesendet",
        "Envoyé de mon iPhone",
        "Sent from my iPad\n\nThis message is meant for its addressee. If you received it\n"
            + "in error, delete it.",
        "CONFIDENTIALITY NOTICE\n\nWhat is above may contain privileged matter.",
        "________\nThe information here is intended only for the named person.\n\n"
            + "Any views are not necessarily those of the firm.",
        "Please consider the environment before printing this e-mail.",
        "______________\nwalkers mailing list\nwalkers@example.org\nhttps://example.org/walkers",
        "-- \nYou received this message because you are in a group.\nTo unsubscribe, write to us."
      })
  void aFooterIsLeftOutAndIsNoByline(String footer) {
    Document mail = body("Mine.\n\n" + footer + "\n");
    assertThat(mail.text()).isEqualTo("Mine.");
    assertThat(mail.bylines()).map(Byline::origin).containsExactly(Origin.AUTHOR_FIELD);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Regards\nSam",
        "Cheers, Sam",
        "Sam x",
        "Best,\nSam\nPlease note that the stores are shut on Fridays.\nExt. 4471",
        "Sam",
        "- S.",
        "Many thanks,\n\nSam\n\nSam Sample | Stores | Staff no. 40417\nTel. 020 7946 0000",
        "Sam Sample\nClerk, Example Ltd\n1 Sample Street, Northtown\nlogin: ssample",
        "Dr Sam Sample, Stores\n020 7946 0000",
        "Mit freundlichen Grüßen\nSam Sample"
      })
  void aSignatureIsAByline(String signature) {
    Document mail =
        body(
            "Mine.\n\n"
                + signature
                + "\n"
                + "This e-mail is intended solely for you.\n\n"
                + "Sent from my phone\n\n"
                + "P.S. Mine.\n");
    assertThat(mail.text()).isEqualTo("Mine.\n\nP.S. Mine.");
    assertThat(mail.bylines())
        .containsExactly(
            new Byline(Origin.AUTHOR_FIELD, "Sam Sample <ssample@example.org>"),
            new Byline(Origin.SIGNATURE, signature.replace("\n\n", "\n")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "On Sun, 4 May 2025 at 09:05, Pat<pat@example.org> wrote:   Theirs.",
        ">>> Pat <pat@example.org> 04/05/2025 09:05 >>>\nTheirs."
      })
  void anAttributionOfAnotherShapeEndsTheMessage(String ending) {
    assertThat(body("Mine.\n\n" + ending).text()).isEqualTo("Mine.");
  }

  @Test
  void anAfterthoughtBelowASignatureStays() {
    assertThat(body("Mine.\n\nRegards,\nSam\n\nAnd bring the keys.").text())
        .isEqualTo("Mine.\n\nAnd bring the keys.");
  }

  @Test
  void theSendersFieldsAreBylinesButAListsAreNot() {
    String head =
        """
        From: =?utf-8?Q?Zo=C3=AB_Sample?= <z@example.org>
        Sender: s@example.org
        Reply-To: Home <h@example.org>
        To: Pat <pat@example.org>
        """;
    assertThat(read("a.eml", head + "\nMine.").document().bylines())
        .map(Byline::text)
        .containsExactly("Zoë Sample <z@example.org>", "s@example.org", "Home <h@example.org>");
    assertThat(read("a.eml", head + "List-Id: <l.example.org>\n\nMine.").document().bylines())
        .hasSize(1);
  }

  @Test
  void htmlMailKeepsRepliesBetweenQuotations() {
    Document mail =
        read(
                "a.eml",
                HEAD
                    + """
                    Content-Type: text/html

                    <div class=gmail_quote><div class=gmail_attr>On 4 May, Pat wrote:</div>
                    <blockquote>Theirs<blockquote>Older</blockquote></blockquote><div>Mine.</div></div>
                    <pre class=moz-signature>Stores
                    020 7946 0000</pre>
                    """)
            .document();
    assertThat(mail.text()).isEqualTo("Mine.");
    assertThat(mail.bylines()).contains(new Byline(Origin.SIGNATURE, "Stores\n020 7946 0000"));
  }

  @ParameterizedTest
  @CsvSource({
    "text/plain, ' ', text/html, <p>Mine.",
    "text/plain, See the page., text/html, <p>Mine.",
    "text/plain, Mine., text/html, <p><br>",
    "text/plain, Mine., text/calendar, BEGIN:VCALENDAR"
  })
  void theLastUsableAlternativeIsRead(String type, String first, String lastType, String last) {
    String message =
        HEAD
            + "Content-Type: multipart/alternative; boundary=b\n\n"
            + "--b\nContent-Type: %s\n\n%s\n--b\nContent-Type: %s\n\n%s\n--b--\n"
                .formatted(type, first, lastType, last);
    assertThat(read("a.eml", message).document().text()).isEqualTo("Mine.");
  }

  @ParameterizedTest
  @CsvSource({
    "gb2312, GBK, 你好 – café",
    "ks_c_5601-1987, x-windows-949, 똠방",
    "Shift_JIS, windows-31j, ①です",
    "iso-2022-jp, ISO-2022-JP, こんにちは",
    "koi8-r, KOI8-R, Привет",
    "macintosh, x-MacRoman, café",
    "iso-8859-1, windows-1252, it’s",
    "us-ascii, UTF-8, it’s",
    "unknown-8bit, windows-1252, £5"
  })
  void aCharsetIsReadAsMailProgramsMeanIt(String label, String charset, String text) {
    String message = HEAD + "Content-Type: text/plain; charset=" + label + "\n\n" + text;
    assertThat(read("a.eml", message.getBytes(Charset.forName(charset))).document().text())
        .isEqualTo(text);
  }

  @Test
  void flowedLinesAreJoinedAndUnstuffed() {
    String flowed = HEAD + "Content-Type: text/plain; format=flowed";
    String lines = "\n\nOne \n >2 and \n From three.\n >4.\n> Theirs \n> too.\nFive \n-- \nA\n";
    assertThat(read("a.eml", flowed + lines).document().text())
        .isEqualTo("One >2 and From three.\n>4.\n\nFive");
    assertThat(read("a.eml", flowed + "; delsp=yes\n\nUn \nbroken  \nword.").document().text())
        .isEqualTo("Unbroken word.");
  }

  private static DocumentFile mailbox(String... messages) {
    String start = "From x Mon Jan  5 10:00:00 2026\n";
    return read("Mail", start + String.join("\n\n" + start, messages));
  }

  @Test
  void aMailboxIsReadAsItsOwners() {
    DocumentFile box =
        mailbox(
            "From: Pat Test <pat@example.org>\nTo: sam@example.org\n\nTheirs.",
            "From: Pat Test <pat@example.org>\nTo: sam@example.org\n\nTheirs again.",
            "From: Sam Sample <sam@example.org>\nTo: kim@example.org\n\n>From work.",
            "From: \"Sample, Sam\" <home@example.org>\nTo: pat@example.org\n\nAt home.");
    assertThat(box.document().text()).isEqualTo("From work.\n\nAt home.");
    assertThat(box.document().bylines()).hasSize(2).noneMatch(b -> b.text().contains("pat"));
    assertThat(box.warnings().get(0)).contains("2 senders", "only the one");
  }

  @Test
  void aMailboxWithNoEvidentOwnerIsFlagged() {
    DocumentFile box = mailbox(HEAD + "\nHere.", "From: b@example.org\n\nThere.");
    assertThat(box.document().text()).isEqualTo("Here.\n\nThere.");
    assertThat(box.warnings()).singleElement().asString().contains("2 senders, all read");
  }
}
