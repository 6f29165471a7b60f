package dev.ductus.detectors.changes;

import java.util.List;

/** Paragraphs in two voices, on one topic. */
final class Samples {
  static final List<String> FORMAL =
      List.of(
          "The allotments behind the railway station were laid out in the spring of 1921, when the"
              + " borough acquired a strip of land for which the company had no further use. The"
              + " soil, which consisted largely of ash and clay, was thought unpromising; the first"
              + " tenants, however, improved it with a patience that is still remembered in the"
              + " district.",
          "During the following decades the number of plots rose to ninety, and a committee was"
              + " formed in order to settle the disputes which inevitably arose between neighbours."
              + " The minutes of that body, which survive in the county archive, are concerned"
              + " chiefly with water; the remainder deal with bonfires, hedges and the keeping of"
              + " poultry.",
          "The decline of the site began with the closure of the goods yard, upon which many of the"
              + " tenants had depended for their employment. By the end of the century fewer than"
              + " half of the plots were under cultivation; the council, therefore, proposed that"
              + " the land should be sold, and a survey of the ground was undertaken for that"
              + " purpose.",
          "The proposal was eventually withdrawn, although the reasons for the decision were never"
              + " published. It is probable that the cost of drainage, which the survey had shown"
              + " to be considerable, discouraged the only purchaser; the opposition of the"
              + " tenants, moreover, had attracted the attention of the local press.");

  static final List<String> CASUAL =
      List.of(
          "ok so i’ve had my plot for like 2 years now and honestly i don’t know what i’m doing"
              + " lol. i just stick stuff in and hope!! my beans got eaten, my carrots didn’t even"
              + " show up... and the guy next to me keeps telling me i’m doing it wrong. like yeah"
              + " dude, i know!! i can’t help it, i’m just really bad at this.",
          "anyway you’re gonna want gloves. trust me, you really don’t wanna find out why lol. i"
              + " didn’t bother at first and i couldn’t type for a week... it’s all nettles!! and"
              + " don’t get me started on slugs, i swear they’re just waiting for me to go home so"
              + " they can eat all my stuff. it’s so dumb.",
          "but yeah i kinda love it tbh. you get out there and you’re all muddy and you just don’t"
              + " care about work or whatever... i got like 5 tomatoes last year and i’m pretty"
              + " sure i told everyone i know lol. so if you’re thinking about it just do it!! you"
              + " won’t regret it, i promise.");

  static final String MORE_CASUAL =
      "ok so i finally got the bike fixed lol. i didn’t know what i was doing and i just kinda hit"
          + " stuff until it worked!! don’t ask me how... my brother says i’m gonna break it again,"
          + " and honestly he’s probably right. i can’t help it, i just don’t care about the"
          + " little screws and stuff tbh.";

  static final String OTHER_TOPIC =
      "Lol no way he gets that contract, dude can’t even hit a curveball. Trade him already!";

  private Samples() {}

  static String formal() {
    return String.join("\n\n", FORMAL);
  }

  static String mixed() {
    return formal() + "\n\n" + String.join("\n\n", CASUAL);
  }
}
