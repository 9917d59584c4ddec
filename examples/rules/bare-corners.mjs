// A rule for any genre with shading.
export default ({ defineRule }) =>
  defineRule({
    name: 'bare-corners',
    phrase: 'unshaded corners',
    says: 'The four corners of the board are unshaded.',
    uses: ['shaded'],
    constrain(model, { columns, size }) {
      for (const cell of [0, columns - 1, size - columns, size - 1]) model.clause([model.not(model.shaded[cell])]);
    },
  });
