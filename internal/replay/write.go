package replay

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/tetris"
)

type headerWriter struct{ bytes.Buffer }

func (w *headerWriter) key(key, value string) {
	if value != "" {
		fmt.Fprintf(w, "%s: %s\n", key, value)
	}
}

// Format returns the replay as text that Parse reads back.
func (r *Replay) Format() []byte {
	var w headerWriter
	fmt.Fprintf(&w, "%s %d\ngame: %s\nrevision: %d\n", magic, format, r.Game, max(r.revision, firstRevision))
	w.key("id", r.ID)
	w.key("origin", r.origin)
	if !r.Date.IsZero() {
		w.key("date", r.Date.Format(time.RFC3339))
	}
	if r.Unranked {
		w.key("unranked", "yes")
	}
	if r.TakenOver > 0 {
		w.key("taken-over", fmt.Sprint(r.TakenOver))
	}
	if r.Result != nil {
		w.key("result", r.Result.String())
	}
	// The rules and mode are written even when they are the defaults, for the reader's sake.
	setup, resolved := r.Setup, r.Resolved()
	for _, key := range setup.Keys() {
		if key == "rules" || key == "mode" {
			w.key(key, resolved.Get(key))
		} else {
			w.key(key, setup.Get(key))
		}
	}
	if r.Game == Conveyor {
		w.blocks(r.Conveyor)
	} else {
		w.handling(*resolved.Tetris.Handling)
		w.position(r.Tetris)
	}
	w.WriteString("input:\n")
	return r.appendInput(w.Bytes())
}

func (r *Replay) appendInput(text []byte) []byte {
	var ticks int32
	var held Buttons
	for i, checks := 0, r.checks; ; i++ {
		for ; len(checks) > 0 && checks[0].tick == ticks; checks = checks[1:] {
			text = fmt.Appendf(text, "hash %08x\n", checks[0].hash)
		}
		if i == len(r.runs) {
			return text
		}
		text = r.runs[i].appendLine(text, held)
		ticks, held = ticks+r.runs[i].ticks, r.runs[i].Held
	}
}

func (w *headerWriter) blocks(c conveyor.Config) {
	codes := func(blocks []conveyor.Block) string {
		list := make([]string, len(blocks))
		for i, block := range blocks {
			list[i] = block.Code()
		}
		return strings.Join(list, " ")
	}
	if c.Length > 0 {
		w.key("length", fmt.Sprint(c.Length))
	}
	w.key("blocks", codes(c.First))
	if len(c.Pack) == 0 {
		w.WriteString("pool:\n")
	}
	for line := range slices.Chunk(c.Pack, 16) {
		w.key("pool", codes(line))
	}
}

func (w *headerWriter) handling(h tetris.Handling) {
	soft := fmt.Sprint(h.SoftDrop)
	if h.SoftDrop == tetris.InstantSoftDrop {
		soft = "instant"
	}
	fmt.Fprintf(w, "das: %d\narr: %d\nsoft-drop: %s\nkeep-das: %s\ndrop-guard: %d\n", h.DAS, h.ARR, soft, onOff(h.KeepDAS), h.DropGuard)
}

func letters(kinds []tetris.Kind) string {
	var text strings.Builder
	for _, kind := range kinds {
		text.WriteString(kind.String())
	}
	return text.String()
}

func (w *headerWriter) position(c tetris.Config) {
	w.key("queue", letters(c.Queue))
	if c.Held != tetris.None {
		w.key("held", c.Held.String())
	}
	if p := c.Piece; p != nil {
		fmt.Fprintf(w, "piece: %v %c", p.Kind, stateNames[p.State])
		for _, cell := range p.Cells {
			fmt.Fprintf(w, " %d,%d", cell.X, cell.Y)
		}
		w.WriteByte('\n')
	}
	if len(c.Board) > 0 {
		w.WriteString("board:\n")
	}
	for _, row := range slices.Backward(c.Board) {
		w.WriteString(letters(row[:]) + "\n")
	}
}
