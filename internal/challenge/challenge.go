// Package challenge turns a finished game into one line of text, and such a line into a rival to race.
// It knows a game only through package match.
//
// A challenge holds the sender's name and the replay's header, deflated, and then the input in a compact form.
package challenge

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/conveyor/conveyor/internal/codes/sealed"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/task"
)

// A Challenge is a game that somebody has sent, which has been checked by playing it.
type Challenge struct {
	// Name is the sender's. It is one short printable line, and never empty.
	Name string
	// Replay has no ID, so it can never be taken for one of the player's own games.
	Replay *replay.Replay
	Rival  *Rival
	// Code is the challenge without whatever a chat had added.
	Code string
}

// nobody is the name of a sender who gave none.
const nobody = "A friend"

// A challenge holds one seat's input, and is raced by one player.
var (
	errMakeForTwo = errors.New("a game for two cannot be sent as a challenge; send its replay instead")
	errOpenForTwo = errors.New("is a game for two, which cannot be raced")
)

// ChatLimit is the longest message that the strictest common chat takes.
const ChatLimit = 2000

var squeezer = sealed.Squeezer{Kind: sealed.Challenge, Limit: 1 << 20, Phrases: "" +
	"taken-over: \nunranked: yes\noverhang: \nlevel: \ngravity: \nrandomizer: \npreviews: \nearly: \n" +
	"mode: contract\ngrade: \nmode: daily-order\nmode: puzzles\nmode: shift\nmode: zen\nmode: orders\npack: Orders\n" +
	"order: \nkit: single, bar, corner, tee, pair, square, rod, ess, zed, ell, jay\ncodes: \n" +
	"A friend\nconveyor-replay 1\ngame: conveyor\nrevision: 2\nresult: ticks= reason=quota reason=misses\n" +
	"mode: arcade\nseed: \npack: Starter\npack: Mixed\nmix: \npool: \n" +
	"rules: basic\nrules: classic\nrules: master\nrules: hatetris\nmode: endless\nmode: ultra\nmode: dig\n" +
	"mode: sprint\n reason=time\n reason=quit\n reason=lock-out\n reason=block-out\n" +
	"Player\nconveyor-replay 1\ngame: tetris\nrevision: 1\nresult: ticks= score= reason=goal\n" +
	"rules: modern\nmode: marathon\nseed: \ndas: 10\narr: 2\nsoft-drop: 20\nkeep-das: off\ndrop-guard: 6\ninput:\n",
}

// Make returns the code of a game, with its sender's name. It plays the game first, and refuses one
// that the receiver would. A game that is not over is sent as far as it goes.
func Make(r *replay.Replay, name string) (code string, err error) {
	return MakeReporting(r, name, task.Unwatched)
}

// MakeReporting is Make that says how far it has come.
func MakeReporting(r *replay.Replay, name string, report task.Report) (code string, err error) {
	if r.Setup.Traits().ForTwo {
		return "", errMakeForTwo
	}
	_, result, err := r.PlayReporting(report, func(match.Game) {})
	if err != nil {
		return "", err
	}
	in := inputOf(r, result.Ticks)
	err = in.checkLimits(r.Setup)
	if err != nil {
		return "", err
	}
	// The ID and the date are the sender's own business.
	sent := &replay.Replay{Setup: r.Setup, Unranked: r.Unranked, TakenOver: r.TakenOver, Result: &result}
	header, err := squeezer.Squeeze(append([]byte(senderName(name)+"\n"), sent.Format()...))
	if err != nil {
		return "", err
	}
	return sealed.Challenge.Seal(append(header, in.withTaps(r.Setup).encode()...))
}

// Link returns the address that opens a challenge on a page. With no page, as on a desktop, it is the bare code.
func Link(page, code string) string { return sealed.Challenge.Link(page, code) }

func senderName(name string) string { return cmp.Or(plaintext.Name(name), nobody) }

// Open unpacks a challenge and plays it, since its result is never believed.
func Open(code sealed.Code, report task.Report) (*Challenge, error) {
	if code.Err != nil {
		return nil, code.Err
	}
	text, rest, err := squeezer.Expand(code.Data)
	if err != nil {
		return nil, err
	}
	name, header, _ := strings.Cut(text, "\n")
	r, err := unpack(header, rest)
	if err != nil {
		return nil, err
	}
	rival, err := NewRival(r, report)
	if err != nil {
		return nil, blame("does not play as it says", err)
	}
	return &Challenge{Name: senderName(name), Replay: r, Rival: rival, Code: code.Text}, nil
}

func unpack(header string, encoded []byte) (*replay.Replay, error) {
	if hasManyBareLines(header) {
		return nil, sealed.Challenge.Blame(sealed.ErrAltered)
	}
	given, err := replay.ParseHeader(header)
	if err != nil {
		return nil, blame("cannot be played by this version of the game", err)
	}
	if given.Setup.Traits().ForTwo {
		return nil, sealed.Challenge.Blame(errOpenForTwo)
	}
	in, err := decode(encoded)
	if err != nil {
		return nil, err
	}
	err = in.checkLimits(given.Setup)
	if err != nil {
		return nil, err
	}
	isMove := func(a act) bool { return a.kind == moveKind }
	if !given.Setup.Words().HasMoves() && slices.ContainsFunc(in.acts, isMove) {
		return nil, sealed.Challenge.Blame(sealed.ErrAltered)
	}
	r := &replay.Replay{Setup: given.Setup, Unranked: given.Unranked, TakenOver: given.TakenOver, Result: given.Result}
	// Going through the text refuses every input that a replay could not say.
	r, err = replay.Parse(string(r.WithRuns(in.runs).Format()))
	if err != nil {
		return nil, blame("cannot be played by this version of the game", err)
	}
	return r, nil
}

// blame explains a fault of the replay in a challenge. It leaves out the line, which is of a text that nobody sees.
func blame(what string, fault error) error {
	if errors.Is(fault, replay.ErrNewer) {
		return sealed.Challenge.Blame(sealed.ErrNewer)
	}
	if atLine, ok := errors.AsType[*replay.Error](fault); ok {
		fault = atLine.Err
	}
	return sealed.Challenge.Blame(fmt.Errorf("%s: %w", what, fault))
}
