//go:build linux

package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// A webKit is the site in WebKitGTK's own small browser, which has Safari's engine. It is driven by WebDriver.
type webKit struct {
	screen
	// session is the address that its commands go to.
	session string
}

func openWebKit(t *testing.T) *webKit {
	need(t, "Xvfb", "WebKitWebDriver")
	host := serveSite(t)
	index := filepath.Join(host.serveCopy(t), "index.html")
	page := strings.Replace(string(must(os.ReadFile(index))), "<body>", "<body><script>"+spyOnSound+"</script>", 1)
	writeFile(t, index, []byte(page))

	// The driver cannot pick a free port itself.
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	address := listener.Addr().(*net.TCPAddr)
	check(t, "freeing the port", listener.Close())
	driver := exec.Command("WebKitWebDriver", "--host=127.0.0.1", fmt.Sprint("--port=", address.Port))
	driver.Env = append(os.Environ(), "HOME="+t.TempDir())
	background(t, driver)
	eventually(t, "the driver", func() bool {
		connection, err := net.Dial("tcp", address.String())
		return err == nil && connection.Close() == nil
	})

	w := &webKit{session: fmt.Sprintf("http://%s/session", address)}
	latestFrame := func() frame { return parseFrame(w.text(`window.conveyorFrame || ""`)) }
	w.screen = newScreen(t, latestFrame, w.screenshot)
	w.session += "/" + askWebKit[struct{ SessionID string }](w, "POST", "", `{"capabilities": {}}`).SessionID
	w.send("/window/rect", `{"width": 1280, "height": 760}`)
	w.send("/url", fmt.Sprintf(`{"url": %q}`, host.address()))
	return w
}

// askWebKit sends a command of WebDriver, and returns its value.
func askWebKit[T any](w *webKit, method, command, body string) T {
	w.t.Helper()
	client := http.Client{Timeout: patience}
	response, err := client.Do(must(http.NewRequest(method, w.session+command, strings.NewReader(body))))
	check(w.t, "driving WebKit", err)
	defer func() { check(w.t, "closing WebKit's answer", response.Body.Close()) }()
	var answer struct{ Value json.RawMessage }
	check(w.t, "reading WebKit's answer", json.NewDecoder(response.Body).Decode(&answer))
	if response.StatusCode != http.StatusOK {
		w.t.Fatalf("%s %s: got %s, want it done", command, body, answer.Value)
	}
	var value T
	check(w.t, "reading WebKit's value", json.Unmarshal(answer.Value, &value))
	return value
}

func (w *webKit) send(command, body string) {
	w.t.Helper()
	askWebKit[json.RawMessage](w, "POST", command, body)
}

// text returns the value of a script in the page.
func (w *webKit) text(script string) string {
	return askWebKit[string](w, "POST", "/execute/sync", fmt.Sprintf(`{"script": %q, "args": []}`, "return "+script))
}

func (w *webKit) screenshot() image.Image {
	return must(png.Decode(bytes.NewReader(askWebKit[[]byte](w, "GET", "/screenshot", ""))))
}

// act has the "key" or the "pointer" device do some things, and waits until the game has seen them.
func (w *webKit) act(device, actions string) {
	w.t.Helper()
	w.send("/actions", fmt.Sprintf(`{"actions": [{"type": %q, "id": %[1]q, "actions": [%s]}]}`, device, actions))
	end := w.frame().Number + 2
	eventually(w.t, "the game to draw again", func() bool { return w.frame().Number >= end })
}

func (w *webKit) key(character string) {
	w.act("key", fmt.Sprintf(`{"type": "keyDown", "value": %q}, {"type": "keyUp", "value": %[1]q}`, character))
}

// mouse moves to a place, and there does "pointerDown" or "pointerUp".
func (w *webKit) mouse(action string, at image.Point) {
	w.act("pointer", fmt.Sprintf(`{"type": "pointerMove", "x": %d, "y": %d}, {"type": %q, "button": 0}`,
		at.X, at.Y, action))
}

func (w *webKit) click(id string) {
	w.t.Helper()
	at := middle(w.awaitSpot(id))
	w.mouse("pointerDown", at)
	w.mouse("pointerUp", at)
}

func (w *webKit) folder() dataFolder {
	var storage map[string]string
	check(w.t, "reading storage", json.Unmarshal([]byte(w.text("JSON.stringify({...localStorage})")), &storage))
	return folderOf(w.t, storage)
}

func TestWebKit(t *testing.T) {
	w := openWebKit(t)
	eventually(t, "the menu", w.showsMenu)
	w.click("tetris")
	w.click("start")
	eventually(t, "the well", w.showsWell)
	wantEventually(t, "a piece is saved", func() bool {
		w.key(" ")
		return w.folder().piecesInPlay() > 0
	}, true)
	soundRuns := func() string { return w.text(`String(sound.state === "running" && sound.currentTime > 0)`) }
	wantEventually(t, "sound runs", soundRuns, "true")

	w.send("/refresh", "{}")
	w.click("continue")
	w.click("resume")
	eventually(t, "the well after a reload", w.showsWell)

	w.text(`location.hash = "blocks=` + slotCode + `"`)
	w.mouse("pointerDown", middle(w.awaitSpot("bin/bar")))
	w.key("r")
	w.mouse("pointerUp", w.aimAtSlot())
	w.act("key", `{"type": "keyDown", "value": " "}`)
	wantEventually(t, "the saved points", func() string { return w.folder().pointsInPlay() }, "[1]")
}

func TestWebKitPlaysAgainstABot(t *testing.T) {
	onlyWithQuirks(t)
	w := openWebKit(t)
	for _, id := range []string{"two-players", "game/versus", "add-bot", "start"} {
		w.click(id)
	}
	eventually(t, "both seats to drop a piece", func() bool {
		w.key(" ")
		byPlayer, byBot, _ := strings.Cut(w.folder().wordsBySeat(), "] [")
		return strings.Contains(byPlayer, "hard") && strings.Contains(byBot, "hard")
	})
}
