package plaintext

import (
	"strings"
	"unicode"
)

// A file's name may have 255 bytes, and some file systems store an accented letter in more than it came in.
const (
	maxStemLength = 48
	maxStemBytes  = 96
)

// FileStem makes a file name's stem of any text: letters and digits of any script,
// in lower case, with dashes between words. It is empty if the text has none.
func FileStem(text string) string {
	var words []string
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), isBetweenWords) {
		// An accent with no letter of its own would settle on the dash.
		word = strings.TrimLeftFunc(word, unicode.IsMark)
		if word != "" {
			words = append(words, word)
		}
	}
	stem := shortenStem(strings.Join(words, "-"))
	return strings.TrimSuffix(stem, "-")
}

func isBetweenWords(r rune) bool {
	invisible := unicode.In(r, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
	return invisible || !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
}

// shortenStem never parts a letter from its accents.
func shortenStem(stem string) string {
	cut := 0
	length := 0
	// The dash lets the end of the stem be a place to cut.
	for at, r := range stem + "-" {
		if at > maxStemBytes || length > maxStemLength {
			break
		}
		if !unicode.IsMark(r) {
			cut = at
		}
		length++
	}
	return stem[:cut]
}
