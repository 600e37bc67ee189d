package wellview

import (
	"fmt"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// Entry returns how Tetris appears on the screens that serve every game.
func Entry() catalog.Entry {
	var ruleSets []string
	for _, rules := range tetris.Modern.Values() {
		ruleSets = append(ruleSets, wording.Capital(rules))
	}
	return catalog.Entry{
		Kind:  match.TetrisKind,
		Title: "Tetris",
		Blurb: wording.List(ruleSets),
		Scope: input.InTetris,
		PointerHelp: "Touch: tap the left or right third, or drag sideways, to move. " +
			"Swipe down to soft drop and up to hard drop. Double-tap the middle to turn.",
		Detail:   scoreDetail,
		Lifetime: lifetime,
	}
}

func scoreDetail(s match.Summary) string {
	if s.Grade != "" {
		return fmt.Sprintf("%s, level %d", plaintext.Name(s.Grade), s.Level)
	}
	return wording.Count(s.Lines, "line")
}

func lifetime(total profile.Counts) []paint.Figure {
	figures := []paint.Figure{
		widget.Counted("Games", total[profile.GamesKey]),
		widget.Captioned("Time played", wording.Clock(total["ticks"])),
		widget.Counted("Lines", total["lines"]),
		widget.Counted("Pieces", total["pieces"]),
		widget.Counted("Tetrises", total["tetrises"]),
		widget.Counted("T-spins", total["spins"]),
		widget.Captioned("Finesse", wording.Percent(total["efficient"], total["pieces"]+total["taken_back"])),
		widget.Counted("Best combo", total["longest_combo"]),
	}
	if total["rows_sent"] > 0 || total["bot_beaten"] > 0 {
		figures = append(figures, widget.Counted("Rows sent", total["rows_sent"]), bestBotBeaten(total["bot_beaten"]))
	}
	return figures
}

func bestBotBeaten(level int64) paint.Figure {
	const caption = "Best bot beaten"
	if level == 0 {
		return widget.Captioned(caption, "None yet")
	}
	return widget.Captioned(caption, fmt.Sprint("Level ", level))
}
