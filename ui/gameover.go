package ui

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/beltview"
	"github.com/conveyor/conveyor/ui/internal/host"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/wellview"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// An ending is a reason for a game's end, in a player's words.
type ending struct {
	title, why string
	won        bool
}

func endingOf(reason string) ending {
	return map[string]ending{
		string(tetris.BlockOut):        {"Block out", "A new piece had no room to come in.", false},
		string(tetris.LockOut):         {"Lock out", "A piece locked above the top.", false},
		string(tetris.GoalReached):     {"Finished", "You reached the goal.", true},
		string(tetris.TimeUp):          {"Time is up", "You lasted to the end.", true},
		string(conveyor.TooManyMisses): {"Three misses", "A third incomplete block reached the gate.", false},
		replay.Quit:                    {"Game ended", "You chose to stop here.", true},
	}[reason]
}

const nameField = "Your name"

type gameOver struct {
	*page
	played *play
	record *replay.Replay
	table  profile.Table
	// signed is the name as typed, and usualName the one that stands if that is empty.
	signed, usualName string
	// code is a HATETRIS game's, and codeNote says where it was written.
	code, codeNote string
}

func (a *app) gameOver(played *play) *gameOver {
	g := &gameOver{played: played, record: played.game.Snapshot(), table: profile.TableFor(played.setup())}
	g.page = a.newPage(endingOf(g.record.Result.Reason).title, g.describe)
	g.width = 1160
	g.usualName = a.settings().Player.Name
	g.subtitle = func() string { return g.table.Title + ", " + g.table.Detail }
	if g.menu.Focus("Play again"); g.rank() > 0 {
		g.menu.Focus(nameField)
	}
	if g.record.HasCode() {
		g.writeCode()
	}
	return g
}

func (g *gameOver) setup() replay.Setup { return g.record.Setup }

func (g *gameOver) rank() int { return g.profile.Scores.Get().Table(g.table).Rank(g.record.ID) }

func (g *gameOver) writeCode() {
	g.inBackground(func() func() {
		report, err := g.record.Check()
		return func() {
			if g.report(err); err != nil || report.Code == "" {
				return
			}
			if g.code = report.Code; !host.InBrowser {
				g.profile.Export(g.codeName(), ".txt", []byte(g.code+"\n"), g.codeWritten)
			}
		}
	})
}

func (g *gameOver) codeWritten(where string, err error) {
	if g.report(err); err == nil {
		g.codeNote = "The game's code is in " + where
	}
}

func (g *gameOver) codeName() string { return fmt.Sprint("hatetris-", g.record.Result.Score) }

func (g *gameOver) describe(body paint.Rect) []widget.Panel {
	var picture []widget.Panel
	summary := g.summary()
	switch view := g.played.board.(type) {
	case *wellview.View:
		well := widget.Column(widget.Picture{Draw: func(r paint.Rect) { view.DrawWell(g.played.game.Match, r) }})
		if body.W >= 900 {
			picture = []widget.Panel{{Area: body.CutLeft(min(body.H*0.47, body.W/4)), Rows: well}}
			body.CutLeft(28)
		} else if body.W >= twoColumns && body.H >= 700 {
			summary = append(summary, well...)
		}
	case *beltview.View:
		if body.W >= twoColumns && body.H >= 540 {
			blocks := widget.Picture{Draw: func(r paint.Rect) { view.DrawLastBlocks(r, g.played.game.LastJudged()) }}
			picture = []widget.Panel{{Area: body.CutBottom(176), Framed: true, Rows: widget.Column(blocks)}}
		}
	}
	details := figures(3, 21, g.statistics()...)
	if game := g.played.game.Tetris; game != nil {
		var dealt []paint.Figure
		for kind := tetris.I; kind <= tetris.Z; kind++ {
			dealt = append(dealt, figure(kind.String(), wording.Number(game.Stats().Dealt[kind])))
		}
		details = append(details, figures(len(dealt), 17, dealt...)...)
	}
	details = append(details,
		widget.Row{widget.Section(map[replay.Game]string{replay.Tetris: "Pace: pieces a minute", replay.Conveyor: "Pace: blocks a minute"}[g.record.Game])},
		widget.Row{widget.Picture{Height: 120, Draw: func(r paint.Rect) { drawPace(&g.canvas, r, g.played.game.Pace(), g.record.Result.Ticks) }}},
	)
	return append(columns(body, summary, details), picture...)
}

func (g *gameOver) summary() []widget.Row {
	c, result := &g.canvas, g.record.Result
	headline, size := figure("Score", wording.Number(result.Score)), min(64, c.Area.H/11)
	if g.table.Race && result.Reason == string(tetris.GoalReached) {
		headline = figure("Time", wording.Stopwatch(result.Ticks))
	} else if g.played.solvingPuzzles() {
		_, headline = g.puzzleProgress()
	}
	why := endingOf(result.Reason).why
	if g.played.bot {
		why = "That was the bot's game."
	} else if g.record.Tetris.Rules == tetris.Hatetris && result.Reason == string(tetris.LockOut) {
		why = "A piece locked above the bar."
	}
	rows := widget.Column(g.note(why), widget.Figure{Figure: headline, Size: size})
	switch rank, best := g.rank(), g.bestOf(g.record.Setup); {
	case rank > 0:
		praise := fmt.Sprintf("Number %d in the table. The best is %s.", rank, best)
		if rank == 1 {
			praise = "A new best!"
		}
		rows = append(rows, widget.Column(
			widget.Text{Text: praise, Style: c.Strong(17).In(c.Accent)},
			widget.Field{
				Label: nameField, Placeholder: g.usualName, Value: g.signed, Change: g.sign, Set: g.sign,
				Enter: func() { g.menu.Focus("Play again") },
			},
		)...)
	case best != "":
		rows = append(rows, widget.Row{g.note(g.whyNoEntry() + " The best is " + best + ".")})
	default:
		rows = append(rows, widget.Row{g.note(g.whyNoEntry())})
	}
	return append(rows, g.buttons()...)
}

// sign keeps the name as it is typed, so that leaving in the middle loses none of it.
func (g *gameOver) sign(name string) {
	g.signed = name
	g.profile.Sign(g.record.ID, cmp.Or(name, g.usualName))
}

var noEntryReasons = map[profile.Standing]string{
	profile.Eligible:       "That is not among the table's ten best.",
	profile.HasNoTable:     "Puzzles earn stars, and have no score table.",
	profile.AlreadyScored:  "This game had already ended once, and only its first ending counts.",
	profile.TakenOver:      "A game that is taken over from a replay is unranked.",
	profile.Staged:         "A game that starts from a given position is unranked.",
	profile.Helped:         "A game with a hint or an undo is unranked.",
	profile.RaceUnfinished: "A race enters the table only if it is finished.",
	profile.NoPoints:       "A score must be above 0 to enter the table.",
}

func (g *gameOver) whyNoEntry() string {
	if g.played.bot {
		return "The bot's games are unranked."
	}
	return noEntryReasons[g.played.standing]
}

func (g *gameOver) buttons() []widget.Row {
	rows := []widget.Row{
		{widget.Button{Label: "Play again", Primary: true, Height: 52, Do: func() {
			g.pop()
			g.report(g.begin(g.played.outing))
		}}},
		{widget.Button{Label: "Watch replay", Do: func() { g.watch(g.record) }}, widget.Button{Label: "Main menu", Do: g.toMenu}},
	}
	if g.code != "" {
		rows = append(rows, widget.Row{
			widget.Button{Label: "Copy code", Do: func() { g.copyText("the code", g.codeName(), g.code) }},
			widget.Button{Label: "Save code", Do: func() { g.export(g.codeName(), ".txt", []byte(g.code+"\n")) }},
		}, widget.Row{g.note(g.codeNote)})
	}
	return rows
}

func (g *gameOver) statistics() []paint.Figure {
	ticks := g.record.Result.Ticks
	count := func(caption string, n int) paint.Figure { return figure(caption, wording.Number(n)) }
	if game := g.played.game.Conveyor; game != nil {
		s := game.Stats()
		return []paint.Figure{
			figure("Time", wording.Clock(ticks)), count("Complete", s.Complete), count("Missed", s.Missed),
			count("On par", s.OnPar), count("Best streak", s.LongestStreak), count("Hung out", s.Overhung),
			count("Parts", s.Parts), count("Over par", max(0, s.Parts-s.Par)), count("Hints", s.Hints),
		}
	}
	game := g.played.game.Tetris
	s := game.Stats()
	clears := func(lines int) int {
		return s.Clears[tetris.NoSpin][lines] + s.Clears[tetris.MiniSpin][lines] + s.Clears[tetris.FullSpin][lines]
	}
	all := []paint.Figure{
		figure("Time", wording.Stopwatch(ticks)), count("Lines", game.Lines()), count("Level", game.Level()),
		count("Pieces", s.Pieces), figure("Pieces/s", wording.Ratio(s.Pieces*replay.Second, ticks)), figure("Keys/piece", wording.Ratio(s.Keys, s.Pieces)),
		figure("Finesse", wording.Percent(s.Efficient, s.Pieces)), count("Best combo", s.LongestCombo), count("T-spins", profile.Spins(s)),
		count("Singles", clears(1)), count("Doubles", clears(2)), count("Triples", clears(3)), count("Tetrises", clears(4)), count("All clears", s.EmptyWells),
	}
	if game.Grade() != "" {
		all = slices.Insert(all, 0, paint.Figure{Caption: "Grade", Value: game.Grade(), Color: g.canvas.Accent})
	}
	return all
}
