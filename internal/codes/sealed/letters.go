package sealed

import (
	"math/bits"
	"slices"
	"strings"
)

// This file writes numbers and bytes in base 62.

const (
	alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	base     = uint64(len(alphabet))
)

// Bytes are written in groups that each fit a uint64, and lettersFor is how many letters a group of each size takes.
const groupBytes = 8

var lettersFor = [groupBytes + 1]int{0, 2, 3, 5, 6, 7, 9, 10, 11}

func isLetter(c byte) bool {
	return c >= '0' && c <= '9' || c >= 'A' && c <= 'Z' || c >= 'a' && c <= 'z'
}

// spell writes a number in exactly so many letters.
func spell(n uint64, width int) string {
	letters := make([]byte, width)
	for i := range slices.Backward(letters) {
		letters[i] = alphabet[n%base]
		n /= base
	}
	return string(letters)
}

// valueOf is the inverse of spell. It reports false for a number that is too big.
func valueOf(letters string) (n uint64, ok bool) {
	for i := range len(letters) {
		overflow, shifted := bits.Mul64(n, base)
		n = shifted + uint64(strings.IndexByte(alphabet, letters[i]))
		if overflow != 0 || n < shifted {
			return 0, false
		}
	}
	return n, true
}

func toLetters(data []byte) string {
	var text strings.Builder
	for group := range slices.Chunk(data, groupBytes) {
		var n uint64
		for _, b := range group {
			n = n<<8 | uint64(b)
		}
		text.WriteString(spell(n, lettersFor[len(group)]))
	}
	return text.String()
}

// fromLetters reports false for letters that toLetters never writes.
func fromLetters(text string) (data []byte, ok bool) {
	for text != "" {
		group := text[:min(len(text), lettersFor[groupBytes])]
		text = text[len(group):]
		size := slices.Index(lettersFor[:], len(group))
		n, ok := valueOf(group)
		if !ok || bits.Len64(n) > 8*size {
			return nil, false
		}
		for place := size - 1; place >= 0; place-- {
			data = append(data, byte(n>>(8*place)))
		}
	}
	return data, true
}
