package conveyor

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// This file knows the words and signs that people write kits with.

type kitWordKind int

const (
	partWord kitWordKind = iota
	// The counts are written as "2", as "2x" and as "x2".
	bareCount
	countThenSign
	signThenCount
	// A break parts one item of the list from the next.
	breakWord
)

type kitWord struct {
	kind kitWordKind
	text string
	// shape and plural belong to a partWord, and count to a count.
	shape  Shape
	plural bool
	count  int
}

func (w kitWord) isCount() bool { return w.kind != partWord && w.kind != breakWord }

var (
	kitBreaks = []string{",", ";", "+", "&", "/", "|", ".", "·", "•", "。", "and", "plus"}
	// kitFillers say nothing, as in "T-piece", "(2)" and a spreadsheet's quotes.
	kitFillers = strings.Fields("piece pieces part parts shape shapes - – — ( ) [ ] \" ' ` “ ” ‘ ’")
	// countSigns join a count to its part.
	countSigns  = []string{"x", "×", "✕", "*", "times", ":", "="}
	numberWords = strings.Fields(`zero one two three four five six seven eight nine ten
		eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty`)
)

// otherShapeNames are the Tetris letters, and other spellings of them.
var otherShapeNames = map[string]Shape{
	"t": Tee, "o": Square, "s": Ess, "z": Zed, "j": Jay, "zee": Zed, "el": Ell, "domino": Pair,
}

// unclearLetters each look like a part of three squares as well as one of four.
var unclearLetters = map[string][2]Shape{"i": {Bar, Rod}, "l": {Corner, Ell}}

var (
	// Without this, the s of "bar(s)" or "T's" would be an ess.
	optionalPlural = regexp.MustCompile(`(\pL)\(e?s\)`)
	quotedPlural   = regexp.MustCompile(`(\pL)['’]s\b`)
	// These find the x of "2xbar" and "barx2".
	xAfterDigit  = regexp.MustCompile(`(\d)x`)
	xBeforeDigit = regexp.MustCompile(`x(\d)`)
	// A minus belongs to its number, except straight after a word, as in "bar-2".
	kitToken = regexp.MustCompile(`\pL+-?|[-−]?\d+|\S`)
)

// kitTokens splits a kit into words, numbers and signs in lower case, and leaves out those that say nothing.
func kitTokens(text string) (tokens []string) {
	text = strings.ToLower(strings.Map(narrow, plain(text)))
	text = optionalPlural.ReplaceAllString(text, "$1")
	text = quotedPlural.ReplaceAllString(text, "${1}s")
	text = xAfterDigit.ReplaceAllString(text, "$1×")
	text = xBeforeDigit.ReplaceAllString(text, "×$1")
	for _, token := range kitToken.FindAllString(text, -1) {
		if !slices.Contains(kitFillers, token) {
			tokens = append(tokens, strings.TrimSuffix(token, "-"))
		}
	}
	return tokens
}

// kitWords reads a kit's tokens. A sign such as x becomes part of the count beside it.
func kitWords(tokens []string) (words []kitWord, err error) {
	signWaits := false
	for _, token := range tokens {
		last := len(words) - 1
		if slices.Contains(countSigns, token) {
			signWaits = last < 0 || words[last].kind != bareCount
			if !signWaits {
				words[last].kind = countThenSign
			}
			continue
		}
		word, err := parseKitWord(token)
		if err != nil {
			return nil, err
		}
		if signWaits && word.kind != bareCount {
			return nil, errLoneSign
		}
		if signWaits {
			word.kind = signThenCount
		}
		signWaits = false
		words = append(words, word)
	}
	if signWaits {
		return nil, errLoneSign
	}
	return words, nil
}

var errLoneSign = errors.New("the kit has a sign such as x with no number beside it; " + kitAdvice)

func parseKitWord(token string) (kitWord, error) {
	switch {
	case slices.Contains(kitBreaks, token):
		return kitWord{kind: breakWord, text: token}, nil
	case token == "a" || token == "an":
		return kitWord{kind: bareCount, text: token, count: 1}, nil
	case slices.Contains(numberWords, token):
		return kitWord{kind: bareCount, text: token, count: slices.Index(numberWords, token)}, nil
	case hasDigit(token):
		return parseCount(token)
	}
	return parsePartWord(token)
}

func hasDigit(token string) bool { return strings.ContainsAny(token, "0123456789") }

func parseCount(digits string) (kitWord, error) {
	if strings.ContainsAny(digits, "-−") {
		return kitWord{}, fmt.Errorf("%.40q is not a number of parts", digits)
	}
	count, err := strconv.Atoi(digits)
	if err != nil || count > MaxKitParts {
		return kitWord{}, errKitTooBig
	}
	return kitWord{kind: bareCount, text: digits, count: count}, nil
}

func parsePartWord(token string) (kitWord, error) {
	for _, ending := range []string{"", "s", "es"} {
		name, found := strings.CutSuffix(token, ending)
		if !found {
			continue
		}
		shape, known := shapeCalled(name)
		if known {
			return kitWord{kind: partWord, text: token, shape: shape, plural: ending != ""}, nil
		}
		either, unclear := unclearLetters[name]
		if unclear {
			const message = "%q could be the %v or the %v; write the part's name"
			return kitWord{}, fmt.Errorf(message, strings.ToUpper(name), either[0], either[1])
		}
	}
	_, err := ParseShape(token)
	return kitWord{}, err
}

func shapeCalled(name string) (shape Shape, known bool) {
	place := slices.Index(shapeNames[:], name)
	if place >= 0 {
		return Shape(place), true
	}
	shape, known = otherShapeNames[name]
	return shape, known
}

// namesPart reports whether some text has the name of a part in it. A single letter says too little.
func namesPart(text string) bool {
	return slices.ContainsFunc(kitTokens(text), func(token string) bool {
		_, err := parsePartWord(token)
		return err == nil && len(token) > 2
	})
}
