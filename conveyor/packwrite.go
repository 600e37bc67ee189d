package conveyor

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/conveyor/conveyor/forms"
)

// Format returns the pack as text that ReadPack reads back. It refuses a pack
// that ReadPack would refuse, so that nothing is saved that cannot be opened.
func (p Pack) Format() ([]byte, error) {
	if err := p.check(); err != nil {
		return nil, err
	}
	var w packWriter
	w.comments(p.Header)
	w.key("format", fmt.Sprint(p.format()))
	w.key("title", p.Title)
	w.key("author", p.Author)
	for _, entry := range p.Entries {
		w.line("")
		w.comments(entry.Comments)
		w.key("name", entry.Name)
		w.line(entry.Block.Solid().String())
	}
	for _, order := range p.Orders {
		w.order(order)
	}
	if len(p.Footer) > 0 {
		w.line("")
		w.comments(p.Footer)
	}
	if w.Len() > MaxPackBytes {
		return nil, errTooBig
	}
	return w.Bytes(), nil
}

func (p Pack) format() int {
	if len(p.Orders) > 0 {
		return ordersFormat
	}
	return blocksFormat
}

type packWriter struct{ bytes.Buffer }

func (w *packWriter) line(text string) {
	// A reader takes a last comma for a spreadsheet's empty cell, unless it is quoted as one would.
	if strings.HasSuffix(text, ",") || strings.HasSuffix(text, ";") {
		text = `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	w.WriteString(text)
	w.WriteByte('\n')
}

func (w *packWriter) key(key, value string) {
	value = plain(value)
	if value != "" {
		w.line(key + ": " + value)
	}
}

// order draws the blocks side by side, as they are played.
func (w *packWriter) order(order Order) {
	w.line("")
	w.comments(order.Comments)
	// The key starts the order, so it is written even with no name.
	w.line(strings.TrimSpace("order: " + plain(order.Name)))
	w.key("kit", order.Kit.String())
	var rows [forms.Size][]string
	for _, block := range order.Blocks {
		for y, row := range strings.Fields(block.Solid().String()) {
			rows[y] = append(rows[y], row)
		}
	}
	for _, row := range rows {
		w.line(strings.Join(row, "  "))
	}
}

func (w *packWriter) comments(lines []string) {
	for _, comment := range lines {
		w.line(strings.TrimSpace("// " + plain(comment)))
	}
}
