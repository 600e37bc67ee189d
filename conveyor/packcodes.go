package conveyor

import (
	"slices"
	"strings"
	"unicode"

	"github.com/conveyor/conveyor/forms"
)

// This file tells share codes from the words and years that are spelled like them.

// codeWords splits a list of codes, and drops the punctuation that a sentence puts around them.
func codeWords(list string) []string {
	words := strings.FieldsFunc(strings.Map(narrow, list), isSeparator)
	for i, word := range words {
		if bare := strings.TrimFunc(word, unicode.IsPunct); isCode(bare) {
			words[i] = bare
		}
	}
	return words
}

func isCode(word string) bool {
	return len(word) == forms.Size && strings.Trim(word, "0123456789abcdefABCDEF") == ""
}

// onlyCodes returns the words of a line if every one is spelled like a code, and otherwise nil.
func onlyCodes(line string) []string {
	words := codeWords(line)
	if len(words) == 0 || slices.ContainsFunc(words, func(word string) bool { return !isCode(word) }) {
		return nil
	}
	return words
}

// codes is onlyCodes for a line that may be an item of a list.
func (l packLine) codes() []string { return onlyCodes(withoutListMark(l.text)) }

// cutAtLastColon parts a sentence's lead-in, if it has one, from the rest.
func cutAtLastColon(text string) (leadIn, rest string) {
	colon := strings.LastIndex(text, ": ")
	return text[:colon+1], text[colon+1:]
}

// joiningWords may stand between the codes that a sentence lists.
var joiningWords = []string{"and", "or", "&"}

// listedCodes returns the codes that a sentence lists, as in "Try these: 8D73, F9BF and 8FFF!".
// It returns nil unless the list is all that follows the colon, and has every code of the line.
func (l packLine) listedCodes() []string {
	leadIn, list := cutAtLastColon(l.text)
	codes := slices.DeleteFunc(codeWords(list), func(word string) bool {
		return slices.Contains(joiningWords, strings.ToLower(word))
	})
	notCode := func(word string) bool { return !isCode(word) }
	if slices.ContainsFunc(codes, notCode) || !slices.ContainsFunc(codes, isSurelyCode) {
		return nil
	}
	if len(possibleCodes(leadIn)) > 0 {
		return nil
	}
	return codes
}

// isSurelyCode reports whether a code mixes digits with letters, as no word or number does.
func isSurelyCode(code string) bool {
	return strings.ContainsFunc(code, unicode.IsDigit) && strings.ContainsFunc(code, unicode.IsLetter)
}

// hexWords are the English words that are spelled like codes.
var hexWords = strings.Fields(
	"abba abbe abed aced baba babe bade bead beef cafe cede dada dead deaf deed face fade feed",
)

// isUnlikelyWord reports whether a code is neither an English word nor a year.
func isUnlikelyWord(code string) bool {
	isYear := !isSurelyCode(code) && (strings.HasPrefix(code, "19") || strings.HasPrefix(code, "20"))
	return !isYear && !slices.Contains(hexWords, strings.ToLower(code))
}

// possibleCodes returns the words of some text that are spelled like codes, but not English words or years.
func possibleCodes(text string) []string {
	between := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	words := strings.FieldsFunc(strings.Map(narrow, text), between)
	return slices.DeleteFunc(words, func(word string) bool { return !isCode(word) || !isUnlikelyWord(word) })
}

// mentionsCode reports whether free text has something in it that is probably a code.
func (l packLine) mentionsCode() bool {
	_, rest := cutAtLastColon(withoutListMark(l.text))
	if slices.ContainsFunc(onlyCodes(rest), isUnlikelyWord) {
		return true
	}
	words := possibleCodes(l.text)
	// One number in a title is most likely a number.
	return len(words) > 1 || len(words) == 1 && strings.ContainsFunc(words[0], unicode.IsLetter)
}

// mayMentionCode is mentionsCode for talk among blocks, where less is enough.
func (l packLine) mayMentionCode() bool {
	unquoted := strings.TrimLeft(l.text, "> ")
	if onlyCodes(withoutListMark(unquoted)) != nil || len(possibleCodes(l.text)) > 0 {
		return true
	}
	return slices.ContainsFunc(codeWords(l.text), func(word string) bool {
		inCapitals := word != strings.ToLower(word) && word == strings.ToUpper(word)
		return isCode(word) && inCapitals
	})
}
