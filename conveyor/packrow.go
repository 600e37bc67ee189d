package conveyor

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/conveyor/conveyor/forms"
)

// This file reads the marks that blocks are drawn with.

// A shade is a family of marks. A block is drawn in two, and the later one here is its solid.
type shade int

const (
	noMark shade = iota
	blank
	// An outline is a hole, except among blanks.
	outline
	// A dark square is solid, except as the background to solid marks.
	dark
	solid
)

// The usual marks are those that make a line a row whatever surrounds it.
const (
	usualSolids = "#xX1█"
	usualBlanks = ".-_0·"
)

func shadeOf(mark rune) shade {
	switch {
	// The second x and X are Cyrillic, as are the second o and O below.
	case strings.ContainsRune(usualSolids+"хХ×✕✖❌■▓●◆🟥🟧🟨🟩🟦🟪🟫🔴🟠🟡🟢🔵🟣🟤", mark):
		return solid
	case strings.ContainsRune(usualBlanks+"。・･•–−ー░", mark):
		return blank
	case strings.ContainsRune("oOоО○◯〇◇□▢☐⬜◻◽▫⚪", mark):
		return outline
	case strings.ContainsRune("⬛◼◾▪⚫", mark):
		return dark
	}
	return noMark
}

func isMark(r rune) bool { return shadeOf(r) != noMark }

// isInvisible reports whether r only chooses how its neighbour is drawn, as after many emoji.
func isInvisible(r rune) bool {
	return r == '\uFE0E' || r == '\uFE0F' || r == '\u200D' || r == '\u2060'
}

func isSeparator(r rune) bool { return strings.ContainsRune(separators+"|`", r) }

// A row is a line taken as cells, whether or not they are marks.
type row struct {
	cells []rune
	// marks is how many of the cells are marks.
	marks int
	// blocks is how many blocks the row crosses, or 0 if its cells do not come in fours.
	blocks int
}

func parseRow(line string) row {
	var r row
	// A gap is a run of separators, either within a block's four cells or between two blocks.
	gap := 0
	widestWithin := 0
	narrowestBetween := math.MaxInt
	for _, cell := range spellOut(line) {
		if isSeparator(cell) {
			gap++
			continue
		}
		if len(r.cells)%forms.Size != 0 {
			widestWithin = max(widestWithin, gap)
		} else if len(r.cells) > 0 {
			narrowestBetween = min(narrowestBetween, gap)
		}
		gap = 0
		r.cells = append(r.cells, cell)
		if isMark(cell) {
			r.marks++
		}
	}
	// Blocks side by side stand further apart than their cells do.
	if len(r.cells)%forms.Size == 0 && narrowestBetween > widestWithin {
		r.blocks = len(r.cells) / forms.Size
	}
	return r
}

// isPerfect reports whether the row can be read as it stands.
func (r row) isPerfect() bool { return r.blocks > 0 && r.marks == len(r.cells) }

// emojiName matches what some chats put on the clipboard for a square, such as ":red_square:".
var emojiName = regexp.MustCompile(`:[a-z_]+_square:`)

// spellOut gives each cell of a line as one ordinary character.
func spellOut(line string) string {
	if marks, ok := checkboxesAsMarks(line); ok {
		return marks
	}
	if strings.Contains(line, "_square:") {
		line = emojiName.ReplaceAllStringFunc(line, emojiFor)
	}
	return strings.Map(func(r rune) rune {
		if isInvisible(r) {
			return -1
		}
		return narrow(r)
	}, strings.ReplaceAll(line, "…", "..."))
}

func emojiFor(name string) string {
	switch {
	case strings.Contains(name, "black"):
		return "⬛"
	case strings.Contains(name, "white"):
		return "⬜"
	}
	return "🟦"
}

// isWordy reports whether a cell is a letter that no block is drawn with.
func isWordy(cell rune) bool { return unicode.IsLetter(cell) && !isMark(cell) }

// A drawing is the sixteen marks of one block, row by row.
type drawing [forms.Size * forms.Size]rune

// samples returns one mark of each shade in use, lightest first.
func (d drawing) samples() []rune {
	byShade := make([]rune, solid+1)
	for _, mark := range d {
		byShade[shadeOf(mark)] = mark
	}
	return slices.DeleteFunc(byShade, func(mark rune) bool { return mark == 0 })
}

// block decides which marks are solid. The doubt is a warning that this took a guess.
func (d drawing) block() (block Block, doubt, err error) {
	samples := d.samples()
	lightest := shadeOf(samples[0])
	heaviest := shadeOf(samples[len(samples)-1])
	switch {
	case len(samples) > 2:
		return 0, nil, fmt.Errorf("it is not clear which of %q are solid; %s", string(samples), markAdvice)
	case len(samples) == 1 && heaviest >= dark:
		return Block(forms.Full), nil, nil
	case len(samples) == 1:
		return Block(forms.Empty), nil, nil
	case heaviest == outline || lightest == dark:
		doubt = fmt.Errorf("%q was taken for solid and %q for a hole", samples[1], samples[0])
	}
	var form forms.Form
	for i, mark := range d {
		at := forms.Point{X: i % forms.Size, Y: i / forms.Size}
		form = form.With(at, forms.Piece(shadeOf(mark) == heaviest))
	}
	return Block(form), doubt, nil
}

const markAdvice = "a cell is # for solid or . for a hole"
