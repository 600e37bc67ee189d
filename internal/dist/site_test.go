package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAddressNamesThePreviewAndTheApp(t *testing.T) {
	for _, c := range []struct{ address, preview, id string }{
		{"", "preview.png", ""},
		{"https://example.com", "https://example.com/preview.png", "/"},
		{"https://example.com/game", "https://example.com/game/preview.png", "/game/"},
		{"https://example.com/game/index.html", "https://example.com/game/preview.png", "/game/"},
		{`http://example.com/"a&b"/`, "http://example.com/%22a&amp;b%22/preview.png", "/%22a&b%22/"},
	} {
		home, err := parseAddress(c.address)
		if err != nil {
			t.Fatal(err)
		}
		s := describe(nil, nil, home)
		tag := `<meta property="og:image" content="` + c.preview + `">`
		if page := filledPageFile(t, "index.html", s); !strings.Contains(string(page), tag) {
			t.Errorf("%q: got %.800s, want it to hold %s", c.address, page, tag)
		}
		var manifest struct{ ID string }
		err = json.Unmarshal(filledPageFile(t, "manifest.json", s), &manifest)
		if err != nil || manifest.ID != c.id {
			t.Errorf("%q: got the id %q and error %v, want %q", c.address, manifest.ID, err, c.id)
		}
	}
}

func filledPageFile(t *testing.T, name string, s site) []byte {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("..", "..", pageFolder, name))
	if err == nil {
		text, err = fillTemplate(text, s)
	}
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestAddressMustBeAFolderOnTheWeb(t *testing.T) {
	for _, address := range []string{
		"example.com", "/game/", "ftp://example.com/", "https://", "https://example.com/?a", "https://example.com/#a",
		"https://me:secret@example.com/", "https://example.com/%",
	} {
		if home, err := parseAddress(address); err == nil {
			t.Errorf("%q: got %v, want an error", address, home)
		}
	}
}
