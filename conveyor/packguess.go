package conveyor

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/conveyor/conveyor/forms"
)

// This file tells the rows of a block from the titles and talk around them.

// A row with a cell too few or too many is still taken for a row, and refused.
const (
	shortestRow = forms.Size - 1
	longestRow  = forms.Size + 1
)

// isSurelyRow reports whether the line is a row, even a faulty one, whatever surrounds it.
func (l packLine) isSurelyRow() bool {
	cells := l.row.cells
	if len(cells) > longestRow || slices.ContainsFunc(cells, isWordy) || strings.ContainsAny(l.text, "|`") {
		return false
	}
	usual := 0
	for _, mark := range strings.ReplaceAll(l.text, "…", "...") {
		if strings.ContainsRune(usualSolids+usualBlanks, mark) {
			usual++
		}
	}
	if usual < shortestRow || l.isDivider() && len(cells) != forms.Size {
		return false
	}
	return usual == len(cells) || utf8.RuneCountInString(l.text) <= longestRow
}

// mayBeRow reports whether the line would pass for a row among others.
func (l packLine) mayBeRow() bool {
	cells := l.row.cells
	switch {
	case l.row.isPerfect():
		return true
	case len(cells) < shortestRow || len(cells) > longestRow || l.isDivider() && len(cells) != forms.Size:
		return false
	case l.codes() != nil:
		return false
	}
	return l.row.marks >= shortestRow || len(cells) == forms.Size && l.isPattern()
}

// isDivider reports whether the line is an underline or a divider, such as "=====".
func (l packLine) isDivider() bool {
	first, _ := utf8.DecodeRuneInString(l.text)
	if len(l.row.cells) < 2 || !strings.ContainsRune("-_=*~.…─━", first) {
		return false
	}
	return strings.Trim(l.text, string(first)) == ""
}

// isPattern reports whether the line has no words, or repeats two characters.
func (l packLine) isPattern() bool {
	cells := l.row.cells
	if !slices.ContainsFunc(cells, isWordy) {
		return true
	}
	others := strings.ReplaceAll(string(cells), string(cells[0]), "")
	second, _ := utf8.DecodeRuneInString(others)
	return len(cells) >= forms.Size && strings.Trim(others, string(second)) == ""
}

// holdsBlocks reports whether the line, taken alone, gives blocks or a row of one.
func (l packLine) holdsBlocks() bool {
	return l.givesBlocks() || l.kind == bareLine && (l.mentionsCode() || l.mentionsRow() || l.hasBlankCells())
}

// givesBlocks reports whether the line is a perfect row or has the key for codes.
func (l packLine) givesBlocks() bool {
	return l.row.isPerfect() || l.key == "codes" || l.key == "code"
}

// hasBlankCells reports whether the line is a spreadsheet's row of four cells, with its holes left empty.
func (l packLine) hasBlankCells() bool {
	cells, ok := sheetCells(l.text)
	return ok && len(cells) == forms.Size
}

// markWords returns the line's words that are made only of marks.
func (l packLine) markWords() []string {
	between := func(r rune) bool { return !isMark(r) && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return slices.DeleteFunc(strings.FieldsFunc(spellOut(l.text), between), func(word string) bool {
		return strings.TrimFunc(word, isMark) != ""
	})
}

// mentionsRow reports whether the line is a row of a table, or has a word with the length and two shades of a row.
func (l packLine) mentionsRow() bool {
	_, isCheckboxes := checkboxesAsMarks(l.text)
	if l.row.isPerfect() && (isCheckboxes || strings.Contains(l.text, "|")) {
		return true
	}
	return slices.ContainsFunc(l.markWords(), func(word string) bool {
		marks := []rune(word)
		// Numbers such as #001 and 10x1 are too common in titles.
		if len(marks)%forms.Size != 0 || len(marks) == forms.Size && strings.ContainsAny(word, "01") {
			return false
		}
		return slices.ContainsFunc(marks, func(mark rune) bool { return shadeOf(mark) != shadeOf(marks[0]) })
	})
}

// isSketchy reports whether a few lines like this one, together, would look like a block.
func (l packLine) isSketchy() bool {
	if l.isPattern() || l.mayBeRow() {
		return true
	}
	marks := strings.Join(l.markWords(), "")
	if utf8.RuneCountInString(marks) >= forms.Size {
		return true
	}
	// Any two letters may stand for solid and hole, whatever signs are around them.
	letters := slices.DeleteFunc(slices.Clone(l.row.cells), func(cell rune) bool { return !isWordy(cell) })
	if len(letters) < forms.Size {
		return false
	}
	slices.Sort(letters)
	return len(slices.Compact(letters)) <= 2
}

// endsBlock reports whether a line closes a block that has so many rows above it.
func (s lineScanner) endsBlock(line packLine, rows int) bool {
	switch {
	case line.gap > s.usualGap || line.kind == keyLine || line.kind == fenceLine:
		return true
	case rows < forms.Size:
		return false
	}
	// A double-spaced file may have lost its wider gaps, so there four rows are enough.
	return line.gap > 0 || !line.mayBeRow() || slices.ContainsFunc(line.row.cells, isWordy)
}

// rowsFrom returns the line just scanned, and those below that may be rows of the same block.
// It stops at one row too many.
func (s lineScanner) rowsFrom(first packLine) []packLine {
	rows := []packLine{first}
	for len(rows) <= forms.Size {
		line, ok := s.next()
		if !ok || s.endsBlock(line, len(rows)) {
			break
		}
		if line.kind == commentLine {
			continue
		}
		if !line.mayBeRow() {
			break
		}
		rows = append(rows, line)
	}
	return rows
}

// startsBlock reports whether the line just scanned is a block's first row.
func (s lineScanner) startsBlock(line packLine, underText bool) bool {
	switch {
	case !line.mayBeRow():
		return false
	case underText && (line.text == "----" || line.text == "____"):
		// This is an underline, unless the block below needs it for a row.
		rows := len(s.rowsFrom(line))
		return rows > 1 && rows <= forms.Size
	case line.isSurelyRow():
		return true
	}
	rows := s.rowsFrom(line)
	// Three doubtful lines may be a title between two dividers.
	imperfect := func(line packLine) bool { return !line.row.isPerfect() }
	enough := len(rows) >= forms.Size || len(rows) == forms.Size-1 && !slices.ContainsFunc(rows, imperfect)
	return enough && !s.headsBlock(line)
}

// headsBlock reports whether a whole block starts just below a doubtful line, such as the title "Box 1".
func (s lineScanner) headsBlock(heading packLine) bool {
	faulty := func(line packLine) bool {
		// Above rows like itself, a perfect row is one too many and no heading.
		return !line.row.isPerfect() || heading.row.isPerfect() && !line.isSurelyRow()
	}
	for range forms.Size - 1 {
		line, ok := s.next()
		if !ok || line.gap > s.usualGap {
			return false
		}
		rows := s.rowsFrom(line)
		if len(rows) >= forms.Size && !slices.ContainsFunc(rows[:forms.Size], faulty) {
			return true
		}
	}
	return false
}

// findsBlocks reports whether any line still to come has a row or the key for codes.
func (s lineScanner) findsBlocks() bool {
	for line := range s.all {
		if line.givesBlocks() {
			return true
		}
	}
	return false
}

// nextListsCode reports whether the next line is an item of a list that is surely a code.
func (s lineScanner) nextListsCode() bool {
	line, ok := s.next()
	return ok && line.isListItem() && slices.ContainsFunc(line.codes(), isSurelyCode)
}
