export function setUpExamples() {}
