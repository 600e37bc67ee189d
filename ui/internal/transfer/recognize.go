package transfer

import (
	"github.com/conveyor/conveyor/internal/codes"
	"github.com/conveyor/conveyor/internal/codes/sealed"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/task"
)

// shortText is how many bytes can be read both as a pack and as a replay well within a frame.
const shortText = 8 << 10

// Recognize finds out what a text holds, and hands that to then. A long text is read in the background,
// and so is a challenge, which is checked by playing it. If the player cancels that, then is not called.
func (d *Desk) Recognize(data []byte, then func(codes.Content)) {
	title := "Reading…"
	slow := len(data) > shortText
	if !slow && HoldsChallenge(plaintext.Decode(data)) {
		title = "Checking the challenge…"
		slow = true
	}
	d.Stage.AwaitIf(slow, title, func(report task.Report) func() {
		content := codes.RecognizeReporting(string(data), report)
		return func() { then(content) }
	})
}

// HoldsChallenge is true of a damaged one too.
func HoldsChallenge(text string) bool {
	code, found := sealed.Find(text)
	return found && code.Kind == sealed.Challenge
}
