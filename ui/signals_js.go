package ui

// saveOnSignals has nothing to do, as a page gets no signals.
func (*supervisor) saveOnSignals() (stop func()) { return func() {} }
