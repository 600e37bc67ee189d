package conveyor

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/conveyor/conveyor/forms"
)

// This file takes off what a chat puts before a message.

// chatLabel matches a time and a speaker, as in "[10:32] Ann: ", "10:32 <Ann> " and "25/12/26, 10:32 - Ann: ".
// The time is what tells it from a key, and from a title with a colon in it.
var chatLabel = regexp.MustCompile(
	`^\[?[\d/., -]{0,14}\d:\d\d(:\d\d)?` + // The date and the time.
		`( ?[AaPp][Mm])?(, [\d/.-]{6,10})?\]? ` + // What some chats put after the time.
		`(<[^<>]{1,40}>|[^:]{1,40}:) +`, // The speaker.
)

// withoutChatLabel returns what was said in a line of a chat, and any other line as it is.
func withoutChatLabel(line string) string {
	if !strings.Contains(line, ":") {
		return line
	}
	return strings.TrimPrefix(line, chatLabel.FindString(line))
}

// message returns a line of talk without its label, which would hide what the talk looks like.
func (l packLine) message() packLine {
	if said := withoutChatLabel(l.text); said != l.text {
		l.text = said
		l.row = parseRow(said)
	}
	return l
}

// belongsInPack reports whether a message is a line of a pack, and not talk.
func (l packLine) belongsInPack() bool {
	isNumber := strings.TrimFunc(l.text, unicode.IsDigit) == ""
	isRow := l.mayBeRow() && l.row.marks >= forms.Size || l.isSurelyRow() && !isNumber
	return isRow || l.hasKnownKey() || l.codes() != nil
}
