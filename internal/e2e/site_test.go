//go:build linux

package e2e

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
)

// sitePath is not the root, so that the tests show that the site can live in any folder of a host.
const sitePath = "/games/conveyor"

// A site is a plain file host on loopback that compresses nothing and lets nothing be cached.
type site struct {
	*httptest.Server
	routes    *http.ServeMux
	folder    atomic.Pointer[string]
	bytesSent atomic.Int64
}

func serveSite(t *testing.T) *site {
	s := &site{routes: http.NewServeMux()}
	s.serve(probedSite())
	s.routes.Handle(sitePath+"/", http.StripPrefix(sitePath, http.HandlerFunc(s.sendFile)))
	s.Server = httptest.NewServer(s.routes)
	t.Cleanup(s.Close)
	return s
}

func (s *site) address() string { return s.URL + sitePath + "/" }

// serve changes the folder that the files come from.
func (s *site) serve(folder string) { s.folder.Store(&folder) }

// serveCopy serves a copy of the site, which the test may then change.
func (s *site) serveCopy(t *testing.T) (folder string) {
	folder = t.TempDir()
	check(t, "copying the site", os.CopyFS(folder, os.DirFS(probedSite())))
	s.serve(folder)
	return folder
}

func (s *site) sendFile(w http.ResponseWriter, r *http.Request) {
	path := filepath.Join(*s.folder.Load(), filepath.Clean("/"+r.URL.Path))
	if r.URL.Path == "/" {
		path = filepath.Join(path, "index.html")
	}
	data, err := os.ReadFile(path)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	s.bytesSent.Add(int64(len(data)))
	w.Header().Set("Cache-Control", "no-store")
	http.ServeContent(w, r, path, must(os.Stat(path)).ModTime(), bytes.NewReader(data))
}
