package conveyor

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/conveyor/conveyor/forms"
)

// This file undoes what spreadsheets do to a pack.

const sheetDelimiters = "\t,;"

// isSeparatorHint recognises the line, such as "sep=;", that tells Excel what lies between cells.
func isSeparatorHint(line string) bool {
	return strings.EqualFold(strings.TrimRight(line, separators+"|"), "sep=")
}

// unquoteCells undoes the quoting of the cells of a line.
func unquoteCells(line string) string {
	if !strings.HasPrefix(line, `"`) || strings.Count(line, `"`)%2 == 1 {
		return line
	}
	var cells strings.Builder
	parts := strings.Split(line[1:], `"`)
	for i, part := range parts {
		// Odd parts lie between a closing quote and an opening one. An empty one is a doubled quote.
		if i%2 == 1 && part == "" && i < len(parts)-1 {
			part = `"`
		}
		cells.WriteString(part)
	}
	if text := strings.TrimSpace(cells.String()); strings.Trim(text, separators) != "" {
		return text
	}
	return ""
}

// checkboxMarks has what a spreadsheet writes for a checkbox, which depends on its language.
var checkboxMarks = map[string]string{
	"TRUE": "#", "FALSE": ".",
	"WAHR": "#", "FALSCH": ".",
	"VRAI": "#", "FAUX": ".",
	"VERDADERO": "#", "VERDADEIRO": "#", "VERO": "#", "FALSO": ".",
}

var asciiWord = regexp.MustCompile(`[A-Za-z]+`)

// checkboxesAsMarks rewrites a line whose every cell is a checkbox, and keeps the gaps between the cells.
func checkboxesAsMarks(line string) (marks string, ok bool) {
	markFor := func(word string) string { return checkboxMarks[strings.ToUpper(word)] }
	for word := range strings.FieldsFuncSeq(line, isSeparator) {
		if markFor(word) == "" {
			return "", false
		}
	}
	return asciiWord.ReplaceAllStringFunc(line, markFor), asciiWord.MatchString(line)
}

// fillBlankCells writes out the holes of blocks that leave them as blank cells. Every line keeps its number.
func fillBlankCells(text string) string {
	if !strings.ContainsAny(text, sheetDelimiters) {
		return text
	}
	var filled strings.Builder
	// The table so far is text[start:end].
	start, end := 0, 0
	for line := range strings.Lines(text) {
		if _, ok := sheetCells(line); ok {
			end += len(line)
			continue
		}
		filled.WriteString(fillTable(text[start:end]))
		filled.WriteString(line)
		end += len(line)
		start = end
	}
	filled.WriteString(fillTable(text[start:end]))
	return filled.String()
}

// sheetCells reads a line whose every cell is solid or blank, and gives a dot for a blank.
func sheetCells(line string) (cells []rune, ok bool) {
	cells = []rune{'.'}
	for _, r := range line {
		last := &cells[len(cells)-1]
		switch {
		case strings.ContainsRune(sheetDelimiters, r):
			cells = append(cells, '.')
		case strings.ContainsRune(" \u00A0\"\n", r) || isInvisible(r):
			// Padding and quotes are no part of a cell.
		case shadeOf(narrow(r)) >= dark && *last == '.':
			*last = r
		default:
			return nil, false
		}
	}
	return cells, len(cells) > 1 || cells[0] != '.'
}

func isFilled(cell rune) bool { return cell != '.' }

// fillTable rewrites lines that sheetCells accepts, if they use blank cells for holes.
func fillTable(table string) string {
	height := strings.Count(strings.TrimSuffix(table, "\n"), "\n") + 1
	left, right, hasHoles := blockColumns(table)
	if height < forms.Size || !hasHoles {
		return table
	}
	var filled strings.Builder
	for line := range strings.Lines(table) {
		cells, _ := sheetCells(line)
		// A blank row parts two blocks, unless the table is just one.
		if height == forms.Size || slices.ContainsFunc(cells, isFilled) {
			from := min(left, len(cells))
			to := min(right, len(cells))
			text := string(cells[from:to])
			// An editor may have trimmed the tabs from the end of the line.
			missing := max(0, forms.Size-utf8.RuneCountInString(text))
			filled.WriteString(text + strings.Repeat(".", missing))
		}
		filled.WriteByte('\n')
	}
	return filled.String()
}

// blockColumns finds the columns, from left up to right, that hold a table's blocks.
// Where that is in doubt it gives them all, so that the rows are refused as too long.
func blockColumns(table string) (left, right int, hasHoles bool) {
	left = len(table)
	width := 0
	for line := range strings.Lines(table) {
		cells, _ := sheetCells(line)
		width = max(width, len(cells))
		count := 0
		for x, cell := range cells {
			if isFilled(cell) {
				left = min(left, x)
				right = max(right, x+1)
				count++
			}
		}
		hasHoles = hasHoles || count%forms.Size != 0
	}
	switch {
	case width < forms.Size:
		return 0, 0, false
	case right-left == forms.Size:
		return left, right, hasHoles
	case left == 0 && right < forms.Size:
		return 0, forms.Size, hasHoles
	}
	return 0, width, hasHoles
}
