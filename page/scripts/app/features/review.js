export { createReviews as create } from "../coach/review.js";
