package hatetris

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// A Spelling is one way to write a code, and how to tell it from talk. All four alphabets
// can spell ordinary words, so the tests rest on what every game is full of: falling.
type Spelling struct {
	Decode func(code string) (moves []Move, ok bool)
	// Fits reports whether a word could be a piece of a code, and Sure whether it could hardly be talk.
	Fits, Sure func(word string) bool
	// Likely, if there is one, is a further test of all the pieces together.
	Likely func(code string) bool
}

// Spellings lists them in the order that the original game tries them.
func Spellings() []Spelling {
	return []Spelling{
		{Decode: rawMoves, Fits: fitsRaw, Sure: sureRaw},
		{Decode: hexMoves, Fits: fitsHex, Sure: sureHex, Likely: likelyHex},
		{Decode: runsIn(decodeBase65536), Fits: fitsBase65536, Sure: sureBase65536},
		{Decode: runsIn(decodeBase2048), Fits: fitsBase2048, Sure: sureBase2048},
	}
}

func madeOf(word, letters string) bool { return strings.Trim(word, letters) == "" }

func fitsRaw(word string) bool { return madeOf(word, moveLetters) }

func sureRaw(word string) bool {
	const shortest = 6
	return len(word) >= shortest && fitsRaw(word) && strings.Contains(word, "DD")
}

const (
	decimalDigits = "0123456789"
	hexLetters    = "ABCDEFabcdef"
)

func fitsHex(word string) bool { return madeOf(word, decimalDigits+hexLetters) }

// sureHex leaves out numbers, and words such as "face".
func sureHex(word string) bool {
	const shortest = 4
	if len(word) < shortest || !fitsHex(word) {
		return false
	}
	mixed := strings.ContainsAny(word, decimalDigits) && strings.ContainsAny(word, hexLetters)
	return mixed || strings.Contains(word, "AA") || strings.Contains(word, "aa")
}

// likelyHex tells a game from share codes, a checksum or a scream. An A is two steps down, and over half of most games.
func likelyHex(code string) bool {
	const shortest = 12
	falls := strings.Count(code, "A") + strings.Count(code, "a")
	return len(code) >= shortest && falls >= len(code)/4 && falls < len(code)
}

func fitsBase65536(word string) bool {
	return !strings.ContainsFunc(word, func(r rune) bool {
		_, isPair := base65536.number(r)
		return !isPair && !IsLoneByte(r)
	})
}

// lastCommonRune ends the plane of Unicode that living languages are written in.
const lastCommonRune = 0xFFFF

// sureBase65536 wants a quarter of the letters to be rare. Falling makes those, and written Chinese has almost none.
func sureBase65536(word string) bool {
	rare := 0
	for _, r := range word {
		if r <= lastCommonRune {
			continue
		}
		if _, isPair := base65536.number(r); isPair {
			rare++
		}
	}
	return 4*rare >= utf8.RuneCountInString(word)
}

// fitsBase2048 leaves out words of plain letters, since three of those seldom meet in a code.
func fitsBase2048(word string) bool {
	isASCII := utf8.RuneCountInString(word) == len(word)
	if isASCII && len(word) >= shortestWord {
		return false
	}
	return !strings.ContainsFunc(word, func(r rune) bool {
		_, isLetter := slices.BinarySearch(base2048Letters(), r)
		return !isLetter && !isFinalDigit(r)
	})
}

// sureBase2048 looks for two scripts besides Latin, which a code has every few letters and a word never.
func sureBase2048(word string) bool {
	seen := latin
	for _, r := range word {
		script := scriptOf(r)
		switch {
		case script == latin || script == beyondBase2048:
			continue
		case seen == latin:
			seen = script
		case script != seen:
			return true
		}
	}
	return false
}

// scriptStarts are the first code points of the scripts that follow Latin: Greek, Cyrillic, and so on to Myanmar.
var scriptStarts = [...]rune{
	0x370, 0x400, 0x530, 0x590, 0x600, 0x700, 0x780, 0x7C0, 0x800, 0x840, 0x900, 0x980,
	0xA00, 0xA80, 0xB00, 0xB80, 0xC00, 0xC80, 0xD00, 0xD80, 0xE00, 0xE80, 0xF00, 0x1000, 0x10A0,
}

const (
	latin          = 0
	beyondBase2048 = len(scriptStarts)
)

// scriptOf numbers a letter's script by how many scripts start at or below it.
func scriptOf(r rune) int {
	n, _ := slices.BinarySearch(scriptStarts[:], r+1)
	return n
}

// shortestWord is the fewest letters of one script that are taken for talk.
const shortestWord = 3

// IsOrdinaryWord reports whether text that Base2048 or Base65536 can read is far more likely a word of some language.
func IsOrdinaryWord(text string) bool {
	_, isHex := hexMoves(text)
	if isHex || fitsRaw(text) || utf8.RuneCountInString(text) < shortestWord {
		return false
	}
	first, _ := utf8.DecodeRuneInString(text)
	script := scriptOf(first)
	isForeign := func(r rune) bool { return r > lastCommonRune || scriptOf(r) != script }
	return !strings.ContainsFunc(text, isForeign)
}
