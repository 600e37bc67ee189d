package conveyor

import (
	"regexp"
	"slices"
	"strings"

	"github.com/conveyor/conveyor/forms"
)

// This file reads Markdown's lists and tables.

// listMark matches the bullet or the number of a list's item.
var listMark = regexp.MustCompile(`^([-*+•–]|\d{1,3}[.)]) +`)

func withoutListMark(line string) string { return strings.TrimPrefix(line, listMark.FindString(line)) }

func (l packLine) isListItem() bool { return listMark.MatchString(l.text) }

// withoutTables writes each Markdown table that holds one block as plain rows. The text keeps its number of lines.
func withoutTables(text string) string {
	if !strings.Contains(text, "|") {
		return text
	}
	var rewritten strings.Builder
	// The table so far is text[start:end].
	start, end := 0, 0
	for line := range strings.Lines(text) {
		if strings.Contains(line, "|") {
			end += len(line)
			continue
		}
		rewritten.WriteString(tableAsRows(text[start:end]))
		rewritten.WriteString(line)
		end += len(line)
		start = end
	}
	rewritten.WriteString(tableAsRows(text[start:end]))
	return rewritten.String()
}

// tableAsRows returns a table as it is, unless it is clearly one block.
func tableAsRows(table string) string {
	// A table has a head, then a rule, then its body. Writers put the block's first row in the head, or under it.
	const firstRowInHead, firstRowInBody = forms.Size + 1, forms.Size + 2
	height := strings.Count(strings.TrimSuffix(table, "\n"), "\n") + 1
	if height != firstRowInHead && height != firstRowInBody {
		return table
	}
	lines := slices.Collect(strings.Lines(table))
	head, rule, body := lines[0], lines[1], lines[2:]
	switch {
	case !isTableRule(rule):
		return table
	case height == firstRowInHead:
		body = slices.Concat([]string{head}, body)
	case parseRow(plain(head)).isPerfect():
		// The block has a row too many.
		return table
	}
	rows := strings.Repeat("\n", height-forms.Size)
	for _, line := range body {
		row, ok := tableRow(line)
		if !ok {
			return table
		}
		rows += row + "\n"
	}
	return rows
}

func tableCells(line string) []string {
	inside := strings.TrimSuffix(strings.TrimPrefix(plain(line), "|"), "|")
	return strings.Split(inside, "|")
}

// ruleCell matches a cell of the line under a table's head.
var ruleCell = regexp.MustCompile(`^ *:?-+:? *$`)

func isTableRule(line string) bool {
	cells := tableCells(line)
	notRule := func(cell string) bool { return !ruleCell.MatchString(cell) }
	return len(cells) == forms.Size && !slices.ContainsFunc(cells, notRule)
}

// tableRow reads a line of four cells that each hold one mark, or nothing for a hole.
func tableRow(line string) (row string, ok bool) {
	cells := tableCells(line)
	for _, cell := range cells {
		// Markdown's writers put a backslash before a mark that has a meaning there.
		inside := parseRow(strings.ReplaceAll(cell, `\`, ""))
		switch {
		case len(inside.cells) == 0:
			row += "."
		case len(inside.cells) == 1 && inside.marks == 1:
			row += string(inside.cells)
		default:
			return "", false
		}
	}
	return row, len(cells) == forms.Size
}
