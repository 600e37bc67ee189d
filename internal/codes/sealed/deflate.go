package sealed

import (
	"bytes"
	"compress/flate"
	"fmt"
	"io"
)

// A Squeezer compresses the text in one kind of code.
type Squeezer struct {
	Kind Kind
	// Phrases are what such text often says, which then takes little room. A code
	// can be read only with the Phrases that it was written with, so they never change.
	Phrases string
	// Limit is the most text, in bytes. It is a whole number of mebibytes.
	Limit int
}

// Squeeze compresses text, which must be within the Limit.
func (s Squeezer) Squeeze(text []byte) ([]byte, error) {
	if len(text) > s.Limit {
		return nil, s.tooBig()
	}
	var data bytes.Buffer
	w, err := flate.NewWriterDict(&data, flate.BestCompression, []byte(s.Phrases))
	if err != nil {
		return nil, err
	}
	_, err = w.Write(text)
	if err != nil {
		return nil, err
	}
	err = w.Close()
	return data.Bytes(), err
}

// Expand returns the text at the start of some data, and the data that follows it. It stops at the Limit.
func (s Squeezer) Expand(data []byte) (text string, rest []byte, err error) {
	source := bytes.NewReader(data)
	expanded, err := io.ReadAll(io.LimitReader(flate.NewReaderDict(source, []byte(s.Phrases)), int64(s.Limit)+1))
	switch {
	case len(expanded) > s.Limit:
		return "", nil, s.tooBig()
	case err != nil:
		return "", nil, s.Kind.Blame(ErrAltered)
	}
	return string(expanded), data[len(data)-source.Len():], nil
}

func (s Squeezer) tooBig() error {
	return s.Kind.Blame(fmt.Errorf("%w: unpacked, it is over the limit of %d MiB", ErrTooBig, s.Limit>>20))
}
