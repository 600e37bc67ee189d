//go:build linux

package e2e

import (
	"context"
	"net/http"
	"os"
	"path/filepath"
	"testing"
)

// stallDownload has the host send three fifths of the game, and then nothing until the line is cut for good.
func (s *site) stallDownload(t *testing.T) (cutLine func()) {
	path := gameIn(probedSite())
	game := must(os.ReadFile(path))
	line, cutLine := context.WithCancel(t.Context())
	s.routes.HandleFunc(sitePath+"/"+filepath.Base(path), func(w http.ResponseWriter, _ *http.Request) {
		// A browser that has gone away is no fault here.
		_, _ = w.Write(game[:len(game)*3/5])
		_ = http.NewResponseController(w).Flush()
		<-line.Done()
	})
	return cutLine
}

func TestLoadingPageShowsProgressAndWincesAtAFailure(t *testing.T) {
	b := openTab(t, "")
	cutLine := b.site.stallDownload(t)
	b.navigate("")
	value := func(script string) func() string { return func() string { return evaluate[string](b, script) } }
	moved := value(`getComputedStyle(document.getElementById("block")).transform`)
	face := value(`["watchful", "pleased", "wincing"]
		.filter((id) => getComputedStyle(document.getElementById(id)).display !== "none").join()`)

	wantEventually(t, "the status", value(`document.getElementById("status").textContent`), "Loading, 60%")
	wantEventually(t, "the lit rail", value(`getComputedStyle(document.getElementById("lit")).transform`),
		"matrix(0.6, 0, 0, 1, 0, 0)")
	wantEventually(t, "the block", moved, "matrix(1, 0, 0, 1, 190, 122)")
	want(t, "the face", face(), "watchful")

	b.preferMotion("reduce")
	want(t, "the block under reduced motion", moved(), "matrix(1, 0, 0, 1, 166, 122)")
	want(t, "animations under reduced motion", evaluate[int](b, "document.getAnimations().length"), 0)

	cutLine()
	wantWithin(t, "the outcome", b.outcome(), "arrived damaged")
	want(t, "the face after a failure", face(), "wincing")
}
