package protocol

import (
	"bufio"
	"errors"
	"fmt"
	"io"
)

// longestLine is in bytes. The longest message in ordinary play, a start, has about 2,200.
const longestLine = 1 << 20

var errLongLine = fmt.Errorf("it is over the limit of %d MiB", longestLine>>20)

// A lineReader reads lines in a fixed amount of memory, whatever it is sent.
type lineReader struct {
	from *bufio.Reader
	// inLongLine means that the rest of an overlong line is still to be passed over.
	inLongLine bool
}

func newLineReader(r io.Reader) *lineReader {
	return &lineReader{from: bufio.NewReaderSize(r, longestLine)}
}

// next returns a line, which is good until the next call. The last one needs no line end. For an overlong line it
// returns errLongLine at once, without waiting for an end that may never come.
func (r *lineReader) next() ([]byte, error) {
	for r.inLongLine {
		_, err := r.from.ReadSlice('\n')
		r.inLongLine = errors.Is(err, bufio.ErrBufferFull)
		if err != nil && !r.inLongLine {
			return nil, err
		}
	}
	line, err := r.from.ReadSlice('\n')
	switch {
	case errors.Is(err, bufio.ErrBufferFull):
		r.inLongLine = true
		return nil, errLongLine
	case errors.Is(err, io.EOF) && len(line) > 0:
		return line, nil
	}
	return line, err
}
