package conveyor

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

// This file tells the formats apart. To format 1, "order" and "kit" are words like any other.

// The formats that this release reads. A pack is written in the oldest that can hold it.
const (
	blocksFormat = 1
	ordersFormat = 2
	newestFormat = ordersFormat
)

func (l packLine) formatNumber() (int, error) {
	number, err := strconv.Atoi(strings.Map(narrow, l.value))
	if err != nil || number < 1 {
		return 0, fmt.Errorf("format %.40q is not a version number", l.value)
	}
	return number, nil
}

func (p *packReader) readFormat(line packLine) {
	number, err := line.formatNumber()
	switch {
	case err != nil:
		p.skip(line.number, err)
	case number > newestFormat:
		const message = "%w: it has format %d, and this one reads up to format %d"
		p.fatal = &PackError{line.number, fmt.Errorf(message, ErrNewerFormat, number, newestFormat)}
	}
}

// hasOrderKeys reports whether "order" and "kit" are keys in a text. They are if it says that it has
// format 2, or if it names no format and has an order's line and a kit of real parts.
func hasOrderKeys(text string) bool {
	var saysOlder, hasOrder, hasKit bool
	for raw := range strings.Lines(text) {
		// Nearly every line of a big pack is a row or a name, and reading those twice would be slow.
		hasColon := strings.Contains(raw, ":") || strings.Contains(raw, "：")
		if !hasColon || strings.HasPrefix(raw, "name:") {
			continue
		}
		scanner := lineScanner{rest: raw, orderKeys: true}
		line, _ := scanner.next()
		switch line.key {
		case "format":
			number, _ := line.formatNumber()
			if number >= ordersFormat {
				return true
			}
			saysOlder = saysOlder || number == blocksFormat
		case "order":
			hasOrder = true
		case "kit":
			hasKit = hasKit || mayBeKit(line.value)
		}
	}
	return hasOrder && hasKit && !saysOlder
}

// mayBeKit reports whether a value is a kit, even a faulty one. An empty one may have its parts on the lines below.
func mayBeKit(value string) bool {
	_, _, err := guessKit(value)
	return err == nil || len(value) <= maxKitLength && namesPart(value)
}

// numberedOrder matches a key such as "order 3".
var numberedOrder = regexp.MustCompile(`^order *#?\d+$`)

// parseOrderKey reads a line that has one of the keys of format 2, on a fence's line or in a chat too.
func parseOrderKey(text string) (line packLine, ok bool) {
	if isFence(text) {
		text = strings.Trim(text, "`~ ")
	}
	text = withoutChatLabel(text)
	colon := strings.IndexAny(text, ":：")
	if colon < 0 {
		return packLine{}, false
	}
	key := foldKey(text[:colon])
	if numberedOrder.MatchString(key) {
		key = "order"
	}
	_, colonSize := utf8.DecodeRuneInString(text[colon:])
	line = packLine{kind: keyLine, text: text, key: key, value: keyValue(text[colon+colonSize:])}
	return line, key == "order" || key == "kit"
}
