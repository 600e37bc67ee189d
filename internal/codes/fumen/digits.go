package fumen

import "errors"

const (
	alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
	base     = len(alphabet)
)

// The errors of a page finish the sentence that begins "page 2 of the fumen string".
var errCutShort = errors.New("is cut short; perhaps the end was not copied")

// digits are the values of a string's characters. A number's lowest digit comes first.
type digits []byte

// take removes a number from the front. It has at most five digits, so it fits in 32 bits.
func (d *digits) take(length int) (int, error) {
	if len(*d) < length {
		return 0, errCutShort
	}
	number := 0
	for i := length - 1; i >= 0; i-- {
		number = number*base + int((*d)[i])
	}
	*d = (*d)[length:]
	return number, nil
}

// put adds a number at the end.
func (d *digits) put(number, length int) {
	for range length {
		*d = append(*d, byte(number%base))
		number /= base
	}
}

func (d digits) String() string {
	text := make([]byte, len(d))
	for i, digit := range d {
		text[i] = alphabet[digit]
	}
	return string(text)
}
