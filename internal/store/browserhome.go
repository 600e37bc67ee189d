//go:build js

package store

import (
	"strings"
	"syscall/js"
)

// All the pages of an origin share one local storage, so each copy of the site has a prefix of its own there.
// The first release had one prefix for all. The first copy to find saves under it is their heir, and goes on using
// them where they are. That needs no room, and a tab that still runs the release goes on sharing them.
const (
	releasedPrefix = "conveyor/"
	// heirKey holds the heir's path.
	heirKey = "conveyor heir"
)

// A siteCopy is the site in one folder of a host.
type siteCopy struct {
	// path starts and ends with a slash.
	path string
	// hasWorker means that this browser has run some version of this copy before.
	hasWorker bool
}

func thisCopy() siteCopy {
	address := js.Global().Get("location").Get("href")
	resolve := func(name string) js.Value { return js.Global().Get("URL").New(name, address) }
	site := siteCopy{path: resolve("./").Get("pathname").String()}
	workers := js.Global().Get("Reflect").Call("get", js.Global().Get("navigator"), "serviceWorker")
	if workers.Truthy() && workers.Get("controller").Truthy() {
		site.hasWorker = workers.Get("controller").Get("scriptURL").Equal(resolve("worker.js").Get("href"))
	}
	return site
}

// ownPrefix ends with a space, which no path has, so that it is not the start of a deeper folder's prefix.
func (c siteCopy) ownPrefix() string { return "conveyor " + c.path + " " }

// settle returns the prefix of the copy's saves, and at its first start records the choice.
func (c siteCopy) settle(storage js.Value) string {
	own := c.ownPrefix()
	heir := storage.Call("getItem", heirKey)
	if heir.Equal(js.ValueOf(c.path)) {
		return releasedPrefix
	}
	if len(namesUnder(storage, own)) > 0 {
		return own
	}
	released := namesUnder(storage, releasedPrefix)
	// With a worker but no saves, a tab of the release may be open that has yet to save anything.
	if heir.IsNull() && (len(released) > 0 || c.hasWorker) {
		// If there is no room even for this, the next start tries again.
		_ = browser("").Write(heirKey, []byte(c.path))
		return releasedPrefix
	}
	// Nothing tells which copy the released saves were made in, so the others start from them too.
	if !copyAll(released, releasedPrefix, own) {
		return releasedPrefix
	}
	// This key marks the copy as settled until it has a save, and matters no more than that.
	_ = browser(own).Write("", nil)
	return own
}

// copyAll copies every name from one prefix to another, or none if there is no room for them all.
func copyAll(names []string, from, to string) (copied bool) {
	err := withStorage(func(s js.Value) {
		for _, name := range names {
			s.Call("setItem", to+name, s.Call("getItem", from+name))
		}
	})
	if err != nil {
		for _, name := range names {
			// Removing needs no room, so it cannot fail where reading worked.
			_ = browser(to).Remove(name)
		}
	}
	return err == nil
}

// namesUnder returns what follows a prefix in each key that has it.
func namesUnder(storage js.Value, prefix string) (names []string) {
	for i := range storage.Length() {
		if name, ok := strings.CutPrefix(storage.Call("key", i).String(), prefix); ok {
			names = append(names, name)
		}
	}
	return names
}
