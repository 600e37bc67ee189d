package sound

import (
	"syscall/js"

	"github.com/ebitengine/oto/v3"
)

// prepareDevice wraps the browser's AudioWorkletNode. Oto makes one inside a callback,
// where a refusal would end the program, so a refused node becomes one that does nothing.
func (s *Speaker) prepareDevice() {
	class := js.Global().Get("AudioWorkletNode")
	doNothing := js.FuncOf(func(js.Value, []js.Value) any { return nil })
	js.Global().Set("AudioWorkletNode", js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		node := js.ValueOf(map[string]any{"port": map[string]any{}, "connect": doNothing})
		s.contain(func() {
			context, name, options := arguments[0], arguments[1], arguments[2]
			node = class.New(context, name, options)
		})
		return node
	}))
}

// keepAwake resumes the sound whenever the player does something. Oto does so only
// once, but iOS suspends it for each call or change of app, and allows it back only in a gesture.
func (s *Speaker) keepAwake(device *oto.Context) {
	resume := js.FuncOf(func(js.Value, []js.Value) any {
		s.contain(func() {
			// In a browser this returns no error, and does nothing to sound that is playing.
			_ = device.Resume()
		})
		return nil
	})
	const beforeOtherListeners = true
	for _, event := range []string{"touchend", "mouseup", "keyup", "visibilitychange"} {
		js.Global().Call("addEventListener", event, resume, beforeOtherListeners)
	}
}
