// Package backup reads and writes a set of named files as one text.
//
// The first line is "conveyor-backup 1". The rest is Base64 of a gzip stream,
// whose checksum covers everything. In that stream each file is a line
// "SIZE NAME", that many bytes and a line end. NAME has the escapes of a URL's
// path, and is either "file" or "folder/file".
package backup

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/task"
)

// MaxBytes is the limit of a backup's text.
const MaxBytes = 64 << 20

const (
	firstWord     = "conveyor-backup"
	formatVersion = 1
	// A small text can unpack to a great deal, so these are limits too.
	maxUnpacked = 128 << 20
	maxFiles    = 10000
	lineLength  = 76
)

// These are the reasons that a backup is refused, besides a plaintext.LimitError.
var (
	ErrNotBackup = errors.New("it is not a backup")
	ErrNewer     = errors.New("it is from a newer version of the game")
	ErrCutShort  = errors.New("it is cut short")
	ErrDamaged   = errors.New("it is damaged")
	ErrTooBig    = fmt.Errorf("it holds more than the limit of %d MiB or %d files", maxUnpacked>>20, maxFiles)
)

// A File is one file in a backup. Its Name never leads out of the folder that it is relative to.
type File struct {
	Name string
	Data []byte
}

func validName(name string) bool {
	return fs.ValidPath(name) && name != "." && strings.Count(name, "/") <= 1
}

// Format returns the text of a backup. It refuses to make one that Parse would refuse.
func Format(files []File) ([]byte, error) {
	var records bytes.Buffer
	for _, file := range files {
		if !validName(file.Name) {
			return nil, fmt.Errorf("%q cannot be a name in a backup", file.Name)
		}
		name := url.URL{Path: file.Name}
		fmt.Fprintf(&records, "%d %s\n%s\n", len(file.Data), name.EscapedPath(), file.Data)
	}
	if records.Len() > maxUnpacked || len(files) > maxFiles {
		return nil, ErrTooBig
	}

	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err := records.WriteTo(packer)
	if err := errors.Join(err, packer.Close()); err != nil {
		return nil, err
	}

	text := fmt.Appendf(nil, "%s %d\n", firstWord, formatVersion)
	letters := base64.StdEncoding.AppendEncode(nil, packed.Bytes())
	for line := range slices.Chunk(letters, lineLength) {
		text = append(text, line...)
		text = append(text, '\n')
	}
	if len(text) > MaxBytes {
		return nil, plaintext.LimitError(MaxBytes)
	}
	return text, nil
}

// Detect reports whether a file starts like a backup, of any version.
func Detect(data []byte) bool {
	// This leaves room for a byte order mark, UTF-16 and some blank lines.
	const bytesToRead = 200
	start := plaintext.Decode(data[:min(len(data), bytesToRead)])
	return strings.HasPrefix(strings.TrimSpace(start), firstWord)
}

// Parse returns all of a backup's files, in their order, or else none.
func Parse(data []byte, report task.Report) ([]File, error) {
	if !Detect(data) {
		return nil, ErrNotBackup
	}
	if len(data) > MaxBytes {
		return nil, plaintext.LimitError(MaxBytes)
	}
	firstLine, body, _ := strings.Cut(strings.TrimSpace(plaintext.Decode(data)), "\n")
	version, err := strconv.Atoi(strings.TrimSpace(strings.TrimPrefix(firstLine, firstWord)))
	switch {
	case err == nil && version > formatVersion:
		return nil, ErrNewer
	case body == "":
		return nil, ErrCutShort
	case err != nil || version < 1:
		return nil, ErrDamaged
	}

	records, err := unpack(body, report)
	_, tooBig := errors.AsType[plaintext.LimitError](err)
	switch {
	case tooBig:
		return nil, ErrTooBig
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, ErrCutShort
	case err != nil:
		return nil, ErrDamaged
	}
	return splitRecords(records)
}

func unpack(body string, report task.Report) ([]byte, error) {
	// Mail may wrap or indent the lines.
	letters := strings.NewReplacer(" ", "", "\t", "", "\n", "").Replace(body)
	source := reportingReader{strings.NewReader(letters), report}
	unpacker, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, source))
	if err != nil {
		return nil, err
	}
	return plaintext.ReadAll(unpacker, maxUnpacked)
}

// A reportingReader says how much of its text has been read.
type reportingReader struct {
	text   *strings.Reader
	report task.Report
}

func (r reportingReader) Read(into []byte) (int, error) {
	size := int(r.text.Size())
	r.report.Count(size-r.text.Len(), size)
	return r.text.Read(into)
}

func splitRecords(records []byte) (files []File, err error) {
	for len(records) > 0 {
		if len(files) == maxFiles {
			return nil, ErrTooBig
		}
		line, rest, _ := bytes.Cut(records, []byte("\n"))
		digits, escaped, _ := strings.Cut(string(line), " ")
		size, err := strconv.Atoi(digits)
		if err != nil || size < 0 || size >= len(rest) || rest[size] != '\n' {
			return nil, ErrDamaged
		}
		name, err := url.PathUnescape(escaped)
		if err != nil || !validName(name) {
			return nil, fmt.Errorf("%w: %.60q is not a name in the data folder", ErrDamaged, escaped)
		}
		// Clipping keeps an append to one file from writing over the next.
		files = append(files, File{Name: name, Data: slices.Clip(rest[:size])})
		records = rest[size+1:]
	}
	return files, nil
}
