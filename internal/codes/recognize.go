package codes

import (
	"cmp"
	"path"
	"strings"
	"unicode"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/challenge"
	"github.com/conveyor/conveyor/internal/codes/fumen"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/task"
)

// This file tells a pack from a replay by what is in it.

// A Meaning says what some text is meant as.
type Meaning int

// The meanings.
const (
	Unknown Meaning = iota
	Blocks
	Game
	// Either is hex that makes as much sense as share codes as it does as a HATETRIS code.
	Either
)

// A Content is some text, read both ways. Its Meaning says which was meant, even if that reading failed.
type Content struct {
	Meaning Meaning

	Pack     conveyor.Pack
	Warnings []*conveyor.PackError
	NotPack  error
	// Mode is what a link asks for its Pack to be played in. It is empty for a pack that came any other way.
	Mode conveyor.Mode

	Replay    *replay.Replay
	NotReplay error
	// Challenge is the one that the Replay came in, or nil.
	Challenge *challenge.Challenge
	// Pages are those of a fumen string, or nil. The Replay is then a game of Zen from the first, with no input.
	Pages []fumen.Page
	// Fumen is the text that the Pages were read from.
	Fumen string
}

// Err returns why the text cannot be read as it was meant, or nil.
func (c Content) Err() error {
	if c.Meaning == Game {
		return c.NotReplay
	}
	return c.NotPack
}

// Recognize reads some text both as a pack and as a replay.
func Recognize(raw string) Content { return RecognizeReporting(raw, task.Unwatched) }

// RecognizeReporting is Recognize that says how far it has come.
func RecognizeReporting(raw string, report task.Report) Content {
	text := plaintext.Decode([]byte(raw))
	report(0)
	if c, settled := recognizeLong(raw, text, report); settled {
		return c
	}
	if code, found := findCodeOutsidePack(text); found {
		return recognizeCode(code, report)
	}
	if rest, _, found := findFumen(text); found {
		return recognizeFumen(rest)
	}
	var c Content
	c.Pack, c.Warnings, c.NotPack = readSharedBlocks(raw, text, report.Between(0.1, 0.7))
	c.Replay, c.NotReplay = ReadReplay(strings.NewReader(raw))
	report(0.9)
	hexKind := kindOfHex(text)
	lower := strings.ToLower(text)
	// A replay of orders has the keys of a pack, so even a faulty one may read as a pack.
	playsOrders := len(c.Pack.Orders) > 0 && strings.Contains(lower, "input:")
	switch {
	case strings.Contains(lower, "conveyor-replay") && (c.NotReplay == nil || c.NotPack != nil || playsOrders):
		c.Meaning = Game
	case c.NotReplay != nil && c.NotPack != nil:
		c.Meaning = Unknown
	case c.NotReplay != nil, hexKind == Blocks, strings.Contains(lower, "codes:"):
		c.Meaning = Blocks
	case c.NotPack != nil:
		c.Meaning = Game
	case hexKind == Unknown:
		c.Meaning = Blocks
	default:
		c.Meaning = hexKind
	}
	return c
}

func (c Content) readsBothWays() bool { return c.NotPack == nil && c.NotReplay == nil }

// kindOfHex weighs text that is mostly groups of four hex digits. As a HATETRIS code, each digit is
// two moves. Pieces have far to fall, so most of a game's moves are down, but only a quarter of a pack's.
func kindOfHex(text string) Meaning {
	const (
		// A piece takes about this many moves to reach the floor.
		oneFall = 17
		// A list with fewer groups than this may be full of As by chance.
		longList = 16
	)
	between := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	var words, groups, downs, longFalls int
	for word := range strings.FieldsFuncSeq(strings.ToUpper(text), between) {
		words++
		if isCode(word) {
			groups++
			downs += countAny(word, "89AB") + countAny(word, "26AE")
			longFalls += strings.Count(word, "AAAA")
		}
	}
	if 2*groups <= words {
		return Unknown
	}
	share := float64(downs) / float64(2*forms.Size*groups)
	switch {
	case downs < oneFall, share < 0.45 && longFalls < 2+groups/100:
		return Blocks
	case share >= 0.5 && groups >= longList:
		return Game
	}
	return Either
}

func countAny(text, chars string) (count int) {
	for _, r := range text {
		if strings.ContainsRune(chars, r) {
			count++
		}
	}
	return count
}

func isCode(word string) bool {
	_, err := forms.ParseCode(word)
	return err == nil
}

// Named returns the Content of a file with that name.
// The name may raise or settle a doubt, but does not overrule what is clearly in the file.
func (c Content) Named(name string) Content {
	extension := path.Ext(name)
	c.Pack.Title = cmp.Or(c.Pack.Title, plaintext.Name(strings.TrimSuffix(name, extension)))
	named := Unknown
	switch strings.ToLower(extension) {
	case ".blocks":
		named = Blocks
	case ".replay":
		named = Game
	}
	switch {
	case named == Unknown:
	case c.Meaning == Unknown, c.Meaning == Either:
		c.Meaning = named
	case c.Meaning != named && c.readsBothWays():
		c.Meaning = Either
	case c.NotReplay == nil && c.Challenge == nil && isHatetris(c.Replay):
		// Nearly any word is a HATETRIS code, so that reading says less than the name does.
		c.Meaning = named
	}
	return c
}

func isHatetris(r *replay.Replay) bool {
	// A replay that has been read can start.
	game, _ := r.Setup.Start()
	tetrisGame, isTetris := game.(*match.Tetris)
	return isTetris && tetrisGame.HasCode()
}
