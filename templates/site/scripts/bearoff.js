// The race calculator.
import { scoreForm } from "./page/score-fields.js";
import { settlementFields, settlePosition } from "./page/settlement-form.js";

const form = scoreForm();
settlementFields(form);
form.start((rough) => settlePosition(form, rough));
