package match

import (
	"cmp"
	"errors"
	"strconv"
	"strings"
)

// A Setup is all that decides a game before its first tick. It never changes: its methods return changed copies.
// Its options have one spelling, shared by replays, flags, settings and score tables.
type Setup struct{ choices choices }

// choices is one kind's part of a Setup.
type choices interface {
	kind() Kind
	// options is the kind's table of them, read against these choices.
	options() options
	check() error
	start() (Game, error)
	traits() Traits
	// resolved fills in what is left to the rules. Choices that cannot start come back as they are.
	resolved() choices
	// again is for another game of the same sort, which is to be played by today's rules and the player's own habits.
	again() choices
	// forAnyone leaves out the player's own habits, and nothing that decides the blocks or the pieces.
	forAnyone() choices
	isCostly(Input) bool
	revisions() (own, newest int)
	withRevision(revision int) choices
	names() names
	// headerLines are those of a replay's header that follow the options.
	headerLines() []string
	headerReader() HeaderReader
	words() Words
	// blankCounts is what Game.Counts returns before any play.
	blankCounts() []Count
}

// names is what a game is called, apart from its changed options.
type names struct {
	// id is never reworded, since scores are saved under it.
	id []string
	// short fits before a score on a phone.
	short, title, detail string
}

// The keys of the options that every kind of game has.
const (
	ModeKey = "mode"
	SeedKey = "seed"
)

// Kind returns which kind of game it is.
func (s Setup) Kind() Kind { return s.choices.kind() }

// Start begins the game.
func (s Setup) Start() (Game, error) { return s.choices.start() }

// Traits returns what the game has. They are zero for a game that cannot start.
func (s Setup) Traits() Traits { return s.choices.traits() }

// Resolved returns the Setup with its rules' choices filled in. One that cannot start comes back as it is.
func (s Setup) Resolved() Setup { return Setup{s.choices.resolved()} }

// Again returns the Setup for another game like a recorded one. It leaves out
// what belongs to the recording: the revision of the rules, and the player's handling.
func (s Setup) Again() Setup { return Setup{s.choices.again()} }

// Rematch returns the Setup for another player to have the same game: the same
// blocks or pieces under the same revision of the rules, but with their own handling.
func (s Setup) Rematch() Setup { return Setup{s.choices.forAnyone()}.WithRevision(s.Revision()) }

// IsCostly reports whether an input makes the rules search, which may take as long as thousands of ticks do.
func (s Setup) IsCostly(in Input) bool { return s.choices.isCostly(in) }

// Revision returns that of the rules to play by.
func (s Setup) Revision() int {
	own, _ := s.choices.revisions()
	return max(own, 1)
}

// NewestRevision returns the highest that this kind of game has.
func (s Setup) NewestRevision() int {
	_, newest := s.choices.revisions()
	return newest
}

// WithRevision returns the Setup under a revision of the rules.
func (s Setup) WithRevision(revision int) Setup { return Setup{s.choices.withRevision(revision)} }

// Current returns the Setup under the newest rules, unless it names a revision. New games start this way.
func (s Setup) Current() Setup {
	own, newest := s.choices.revisions()
	return s.WithRevision(cmp.Or(own, newest))
}

// Seeded returns the Setup with another seed.
func (s Setup) Seeded(seed string) Setup {
	// Any text is a seed once it is in quotes, so this cannot fail.
	seeded, _ := s.With(SeedKey, strconv.Quote(seed))
	return seeded
}

// Name is short enough to go before a score on a phone, as "Modern Sprint" is.
func (s Setup) Name() string { return s.choices.names().short }

// A Table names the score table that a Setup's games belong to.
type Table struct{ ID, Title, Detail string }

// Table returns the Setup's. Each mode, rule set, pack and set of changed options has its own.
func (s Setup) Table() Table {
	n := s.choices.names()
	id := n.id
	detail := []string{n.detail}
	for _, change := range s.Changes() {
		id = append(id, change.Key+" "+change.Value)
		if change.Key != LinesKey {
			detail = append(detail, change.String())
		}
	}
	return Table{ID: strings.Join(id, "/"), Title: n.title, Detail: strings.Join(detail, ", ")}
}

// KindOfTable returns the kind of game that a Table's ID belongs to.
func KindOfTable(id string) Kind {
	kind, _, _ := strings.Cut(id, "/")
	return Kind(kind)
}

// Words returns how the game's inputs are written in a replay. A game for two needs WordsOf.
func (s Setup) Words() Words { return s.choices.words() }

// Header returns the lines of a replay's header that describe the Setup, apart from its kind and revision.
func (s Setup) Header() (lines []string) {
	resolved := s.Resolved()
	for _, o := range s.choices.options() {
		value := o.get()
		if o.role == naming {
			// These are written even when they are the defaults, for the reader's sake.
			value = resolved.Get(o.key)
		}
		if value != "" {
			lines = append(lines, o.key+": "+value)
		}
	}
	return append(lines, s.choices.headerLines()...)
}

// NewHeaderReader returns a reader that lays a header's lines over this Setup.
func (s Setup) NewHeaderReader() HeaderReader { return s.choices.headerReader() }

// A HeaderReader makes a Setup from the lines that Header writes.
type HeaderReader interface {
	// Key takes a line that is "key: value".
	Key(key, value string) error
	// Repeats reports whether a key may be given on more than one line.
	Repeats(key string) bool
	// HasRows reports whether lines with no key may stand under a key, and Row takes such a line.
	HasRows(key string) bool
	Row(line string) error
	// Extend takes the rest of a key's line that a mail has wrapped. It reports false if the line is no such thing.
	Extend(key, line string) bool
	// Finish returns the Setup, which may still turn out not to start.
	Finish() (Setup, error)
}

// KeyAtFault returns the key of the option that an error from Start or Finish is about, or "".
func KeyAtFault(err error) string {
	if fault, ok := errors.AsType[*optionError](err); ok {
		return fault.key
	}
	return ""
}

// An optionError is an error that one option is to blame for.
type optionError struct {
	key   string
	cause error
}

func (e *optionError) Error() string { return e.cause.Error() }
func (e *optionError) Unwrap() error { return e.cause }
