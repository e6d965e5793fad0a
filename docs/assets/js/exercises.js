export function setUpExercises() {}
