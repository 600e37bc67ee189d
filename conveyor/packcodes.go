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

// mentionsCode reports whether free text has something in it that is probably a code.
func (l packLine) mentionsCode() bool {
	if slices.ContainsFunc(onlyCodes(l.text), isUnlikelyWord) {
		return true
	}
	between := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	numbers := 0
	for word := range strings.FieldsFuncSeq(strings.Map(narrow, l.text), between) {
		if !isCode(word) || !isUnlikelyWord(word) {
			continue
		}
		// One number in a sentence is most likely a number.
		numbers++
		if numbers > 1 || strings.ContainsFunc(word, unicode.IsLetter) {
			return true
		}
	}
	return false
}
