/** The map of the course: where to go on, a search, and the lessons. */

import { useSignal } from "@preact/signals";
import { seen } from "../cards/progress.ts";
import { Button } from "../controls/Button.tsx";
import { Thumbnail } from "../controls/Thumbnail.tsx";
import type { CourseOutline, LessonOutline } from "../messages.ts";
import { t } from "../text/labels.ts";
import { goTo, Link, TermLinks } from "./Link.tsx";
import { countSeen, numberOf, resumeCourse, resumeLesson, type Stop } from "./resuming.ts";
import { type Found, search } from "./search.ts";

type Props = { course: CourseOutline };

export function Overview({ course }: Props) {
  const query = useSignal("");
  const [isSearching, found] = [Boolean(query.value.trim()), search([...course.lessons, course.tour], query.value)];
  const openFirst = (event: Event) => {
    event.preventDefault();
    if (found.length) goTo(found[0].card.address);
  };
  return (
    <>
      <Invitation course={course} />
      <div class="course-bar">
        <h2 aria-live="polite">{isSearching ? t("cardsFound", { count: found.length }) : t("lessons")}</h2>
        <form role="search" onSubmit={openFirst}>
          <input
            type="search"
            aria-label={t("search")}
            placeholder={t("searchExample")}
            value={query}
            onInput={({ currentTarget }) => (query.value = currentTarget.value)}
          />
        </form>
      </div>
      {isSearching ? <Results course={course} found={found} /> : (
        <div class="lessons">
          {course.lessons.map((lesson, place) => <Tile key={lesson.name} lesson={lesson} number={place + 1} />)}
        </div>
      )}
    </>
  );
}

/** Where a card is, as in "3. Why add y·x? · Dual form". It names the lesson as its tile does. */
function whereabouts({ lesson, card }: Stop, course: CourseOutline): string {
  const number = numberOf(lesson, course);
  return number ? `${number}. ${lesson.title} · ${card.part}` : lesson.title;
}

function Invitation({ course }: Props) {
  const { tour, lessons: [first] } = course;
  const [stop, minutes] = [resumeCourse(course, seen.value), { minutes: tour.minutes }];
  const { lesson, card } = stop ?? { lesson: tour, card: tour.cards[0] };
  const other = lesson === tour ? first : tour;
  const tourLink = seen.value[tour.cards.at(-1)!.key] ? t("tourAgain") : t("orTour", minutes);
  return (
    <section class="panel way-in">
      <Thumbnail {...lesson.cover} />
      <div>
        <p class="eyebrow">{t(!stop ? "newHere" : seen.value[card.key] ? "stoppedAt" : "comesNext")}</p>
        <h1>{stop ? card.title : t("tourOffer", minutes)}</h1>
        <p>{stop ? whereabouts(stop, course) : tour.promise}</p>
      </div>
      <div class="ways-on">
        <Button class="primary" name={t(stop ? "continue" : "startTour")} onPress={() => goTo(card.address)} />
        <Link to={resumeLesson(other, seen.value).address}>
          {other === tour ? tourLink : t("orFirstLesson")}
        </Link>
      </div>
    </section>
  );
}

function Tile({ lesson, number }: { lesson: LessonOutline; number: number }) {
  const [done, count] = [countSeen(lesson, seen.value), lesson.cards.length];
  const standing = t(done === count ? "lessonFinished" : done ? "cardsSeen" : "cardCount", { seen: done, count });
  return (
    <Link
      class="panel lesson"
      data-testid="lesson"
      to={resumeLesson(lesson, seen.value).address}
      title={lesson.promise}
    >
      <Thumbnail {...lesson.cover} />
      <div>
        <h3>
          <span>{number}.</span> {lesson.title}
        </h3>
        <p class="terms">{Object.keys(lesson.terms).map((term) => <span key={term}>{term}</span>)}</p>
        <p class="standing" data-finished={done === count || undefined}>
          <span>{t("minutes", { minutes: lesson.minutes })}</span>
          <progress value={done} max={count} aria-label={standing} />
          <span aria-hidden>{standing}</span>
        </p>
      </div>
    </Link>
  );
}

function Results({ course, found }: Props & { found: Found[] }) {
  if (!found.length) {
    return (
      <div class="panel nothing-found">
        <p>{t("nothingFound")}</p>
        <TermLinks terms={Object.assign({}, ...course.lessons.map(({ terms }) => terms))} />
      </div>
    );
  }
  return (
    <div class="found">
      {found.map((each) => (
        <Link key={each.card.key} class="panel" data-testid="found" to={each.card.address}>
          <Thumbnail {...each.lesson.cover} />
          <h3>{each.card.title}</h3>
          <p>
            {whereabouts(each, course)} {each.term && <mark>{each.term}</mark>}
          </p>
        </Link>
      ))}
    </div>
  );
}
