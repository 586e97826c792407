/** After a lesson's last card: what was learnt, and what comes next. It turns like any other card. */

import { pressTurn } from "../cards/navigation.ts";
import { Button } from "../controls/Button.tsx";
import { Prose } from "../controls/Prose.tsx";
import { Thumbnail } from "../controls/Thumbnail.tsx";
import type { Card, CourseOutline } from "../messages.ts";
import { page } from "../state/screen.ts";
import { t } from "../text/labels.ts";
import { Link, TermLinks } from "./Link.tsx";
import { numberOf } from "./resuming.ts";

type Props = { course: CourseOutline; name: string; card: Card };

export function Ending({ course, name, card }: Props) {
  const lesson = course.lessons.find((each) => each.name === name) ?? course.tour;
  const number = numberOf(lesson, course), next = course.lessons.at(number);
  return (
    <div class="ending" data-testid="card" data-card={1} data-cards={1}>
      <section class="panel learnt">
        <header>
          <Thumbnail {...lesson.cover} />
          <div>
            <p class="eyebrow">{number ? t("endOfLesson", { number }) : t("endOfTour")}</p>
            <h1>{t("learnt")}</h1>
          </div>
        </header>
        <Prose html={card.words} />
        <h2 class="eyebrow">{t("lookAgain")}</h2>
        <TermLinks terms={lesson.terms} />
      </section>
      <section class="panel coming">
        {next && <Thumbnail {...next.cover} />}
        <div>
          <p class="eyebrow">{t("comesNext")}</p>
          <h2>{next ? `${number + 1}. ${next.title}` : page.value?.pageNames[card.next?.page ?? ""]}</h2>
          <p>{next ? next.promise : t("afterCourse")}</p>
          {next && <p class="eyebrow">{t("minutes", { minutes: next.minutes })}</p>}
        </div>
      </section>
      <nav class="navigation">
        <Button name={t("previous")} icon="back" onPress={() => pressTurn("previous")} />
        <Link to={{ page: "course" }}>{t("allLessons")}</Link>
        <Button name={t("next")} icon="step" class="next primary" onPress={() => pressTurn("next")} />
      </nav>
    </div>
  );
}
