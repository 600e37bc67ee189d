package match

import (
	"errors"
	"regexp"
	"strings"

	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/tetris"
)

// TetrisSetup returns the Setup for a game of Tetris.
func TetrisSetup(c tetris.Config) Setup { return Setup{tetrisChoices{Config: c}} }

// TetrisConfig is the inverse of TetrisSetup. It reports false for another kind of game.
// A Config is one well, so that of Versus lacks the opponent and the second seat's handling.
func TetrisConfig(s Setup) (tetris.Config, bool) {
	c, ok := s.choices.(tetrisChoices)
	return c.Config, ok
}

type tetrisChoices struct {
	tetris.Config
	// These are for Versus, in which the Config's own Handling is the first seat's.
	opponent       Opponent
	secondHandling *tetris.Handling
}

func (tetrisChoices) kind() Kind         { return TetrisKind }
func (c tetrisChoices) options() options { return readAgainst(tetrisOptions, c) }

func (c tetrisChoices) check() error {
	_, err := c.start()
	return err
}

func (c tetrisChoices) start() (Game, error) {
	if c.isVersus() {
		return startVersus(c)
	}
	well, err := startWell(c.Config)
	if err != nil {
		return nil, err
	}
	if c.opponent != Person {
		return nil, errOpponentAlone
	}
	well.traits.QuickRestart = true
	return well, nil
}

func startWell(config tetris.Config) (*Tetris, error) {
	c := tetrisChoices{Config: config}
	engine, err := tetris.New(config)
	if fault, ok := errors.AsType[*tetris.ConfigError](err); ok {
		return nil, &optionError{fault.Option, err}
	}
	if err != nil {
		return nil, err
	}
	has := engine.Traits()
	undo := engine.Buttons().Has(tetris.Undo)
	return &Tetris{Engine: engine, choices: c, traits: Traits{
		Race: has.Race, Undo: undo, Hints: has.Hints, Untimed: undo, Console: has.Console, Staged: c.staged(),
	}}, nil
}

func (c tetrisChoices) staged() bool {
	return len(c.Queue)+len(c.Board) > 0 || c.Piece != nil || c.Held != tetris.None
}

func (c tetrisChoices) traits() Traits {
	game, err := c.start()
	if err != nil {
		return Traits{}
	}
	return game.Traits()
}

// has returns the engine's traits, which are zero for a game that cannot start.
func (c tetrisChoices) has() tetris.Traits {
	engine, err := tetris.New(c.Config)
	if err != nil {
		return tetris.Traits{}
	}
	return engine.Traits()
}

func (c tetrisChoices) resolvedConfig() tetris.Config {
	// After an error the Config comes back as it is.
	resolved, _ := c.Resolved()
	return resolved
}

func (c tetrisChoices) resolved() choices {
	c.Config = c.resolvedConfig()
	return c
}

func (c tetrisChoices) again() choices {
	c.Revision = 0
	return c.forAnyone()
}

func (c tetrisChoices) forAnyone() choices {
	c.Handling = nil
	c.secondHandling = nil
	return c
}

func (tetrisChoices) isCostly(Input) bool { return false }

func (c tetrisChoices) revisions() (own, newest int) { return c.Revision, tetris.NewestRevision() }

func (c tetrisChoices) withRevision(revision int) choices {
	c.Revision = revision
	return c
}

func (c tetrisChoices) names() names {
	resolved := c.resolvedConfig()
	rules, mode := wording.Capital(resolved.Rules), wording.Capital(resolved.Mode)
	called := names{
		id:    []string{string(TetrisKind), string(resolved.Rules), string(resolved.Mode)},
		short: rules + " " + mode, title: "Tetris " + mode, detail: rules + " rules",
	}
	if resolved.Lines != nil {
		called.detail += ", " + wording.Count(*resolved.Lines, "line")
	}
	if c.isVersus() {
		called.short = mode
		called.detail = c.opponent.detail()
	}
	return called
}

var (
	previewsInID     = regexp.MustCompile(`^(tetris/modern/.*)/previews \d`)
	previewsInDetail = regexp.MustCompile(`, previews \d`)
	sprintInID       = regexp.MustCompile(`^tetris/\w+/sprint\b`)
	rulesInDetail    = regexp.MustCompile(`^\w+ rules`)
)

// Current returns the table that a saved one has become. The
// first release kept a table for each number of previews under Modern rules,
// and did not say how long its one Sprint was.
func (t Table) Current() Table {
	if previewsInID.MatchString(t.ID) {
		t.ID = previewsInID.ReplaceAllString(t.ID, "$1")
		t.Detail = previewsInDetail.ReplaceAllString(t.Detail, "")
	}
	if sprintInID.MatchString(t.ID) && !strings.Contains(t.Detail, " lines") {
		t.Detail = rulesInDetail.ReplaceAllString(t.Detail, "$0, 40 lines")
	}
	return t
}
